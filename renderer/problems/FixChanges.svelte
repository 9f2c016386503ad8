<!-- @component The questions that a fix asks, its changes by file, and what it leaves. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { groupBy } from '#core/base/group';
  import { isModelPath } from '#core/files/paths';
  import { plural } from '#core/problems/wording';
  import { shortName } from '../project/file-kinds';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import { fixReview } from './fixes.svelte';

  const OPEN_QUESTIONS = 2;

  /** `shown` is the model in the panes. */
  const { shown, onshow }: { shown: string | undefined; onshow: (file: string) => void } = $props();
  const plan = $derived(fixReview.plan);
  const noEqual = $derived([...groupBy(plan?.noEqual ?? [], ({ file }) => file)]);
</script>

<div class="all selectable" aria-busy={fixReview.isBusy}>
  {#if fixReview.questions.length > 0}
    <!-- Many questions would push the changes out of sight. -->
    <details
      open={fixReview.questions.length <= OPEN_QUESTIONS || !fixReview.subject?.problems.some(({ fixable }) => fixable)}
    >
      <summary>
        {plural(fixReview.questions.length, 'problem has', 'problems have')} a fix that is yours to choose
      </summary>
      {#each fixReview.questions as problem (problem)}
        <div class="question">
          <p><strong>{shortName(problem.file)}</strong> {problem.message}</p>
          <Select
            label="Answer for {shortName(problem.file)}"
            value={fixReview.answerTo(problem)}
            options={[
              { value: undefined, label: 'Leave it as it is' },
              ...(problem.choices ?? []).map((choice) => ({ value: choice, label: choice })),
            ]}
            onchange={(choice) => fixReview.answer(problem, choice)}
          />
        </div>
      {/each}
    </details>
  {/if}

  {#if fixReview.failure}
    <Notice severity="error">{fixReview.failure}</Notice>
  {:else if !plan}
    <p class="hint">Working out the changes…</p>
  {:else}
    {#each plan.skipped as skipped (skipped)}
      <Notice severity="warning"><strong>{skipped.file}</strong> is left alone. {skipped.reason}</Notice>
    {/each}
    {#each plan.files as { file, changes } (file)}
      <section aria-label="Changes to {file}">
        <h3>
          {#if isModelPath(file) && plan.files.length > 1}
            <button type="button" class="row" aria-current={file === shown} onclick={() => onshow(file)}>
              <span class="truncate">{file}</span>
            </button>
          {:else}
            <span class="file">{file}</span>
          {/if}
        </h3>
        <ul>
          {#each changes as { what, before, after }, index (index)}
            <li>
              <span>{what}</span>
              {#if before !== undefined}<del>{before}</del>{/if}
              {#if before !== undefined && after !== undefined}<ArrowRight size={12} role="img" aria-label="to" />{/if}
              {#if after !== undefined}<ins>{after}</ins>{/if}
            </li>
          {/each}
        </ul>
      </section>
    {:else}
      <p class="hint">
        {fixReview.questions.length > 0 ? 'Choose an answer to see its change.' : 'Nothing to change.'}
      </p>
    {/each}
    {#if noEqual.length > 0}
      <section class="no-equal" aria-label="No equal">
        <h3>FreeMinecraftModels has no equal for these</h3>
        {#each noEqual as [file, things] (file)}
          <h4>{file}</h4>
          <ul>
            {#each things as { what }, index (index)}<li>{what}</li>{/each}
          </ul>
        {/each}
      </section>
    {/if}
  {/if}
</div>

<style>
  .all {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  summary {
    padding: var(--space-1) var(--space-2);
    color: var(--accent-text);
    cursor: pointer;
  }
  .question {
    margin-top: var(--space-2);
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--text-soft);
  }
  .question strong {
    color: var(--text);
  }
  .file,
  .no-equal :is(h3, h4) {
    display: block;
    padding: var(--space-1) var(--space-2);
  }
  .no-equal {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .no-equal h3 {
    color: var(--warning);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    padding: 2px var(--space-2) 2px var(--space-4);
    color: var(--text-soft);
  }
  del {
    color: var(--text-faint);
  }
  ins {
    color: var(--success);
    text-decoration: none;
  }
</style>
