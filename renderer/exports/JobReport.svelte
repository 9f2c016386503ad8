<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { OUTPUT } from '#core/files/output-names';
  import { nameOf } from '#core/files/paths';
  import { formatBytes, plural } from '#core/problems/wording';
  import type { BuildReport } from '#core/project/report';
  import ProblemCounts from '../problems/ProblemCounts.svelte';
  import { tallyOf } from '../problems/tally';
  import { copyText } from '../ui/clipboard';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import BakingNote from './BakingNote.svelte';
  import { outputsOf } from './outputs';
  import PackContents from './PackContents.svelte';
  import RevealButton from './RevealButton.svelte';

  const { out, report }: { out: string; report: BuildReport } = $props();
  const outputs = $derived(outputsOf(report.files));
  const configs = $derived(report.files.map(({ name }) => nameOf(name)).filter((name) => /\.ya?ml$/i.test(name)));
  const mixedBaking = $derived(report.diagnostics.find(({ code }) => code === 'profiles-differ-in-bake'));
</script>

<div class="report">
  <div class="files">
    <div class="line">
      <h2>{plural(report.models.length, 'model')} for Java {report.minecraft}+</h2>
      <ProblemCounts tally={tallyOf(report.diagnostics)} />
      <RevealButton file="{out}/{OUTPUT.zip}" folder={out} />
    </div>
    <ul class="selectable">
      {#each outputs as { name, bytes, fileCount, sha1 } (name)}
        <li>
          <span class="name truncate">{name}</span>
          <span class="size numeric">{formatBytes(bytes)}</span>
          <span class="hint truncate">
            {#if sha1}
              <code>{sha1}</code>
            {:else if name === OUTPUT.serverModels}
              {plural(fileCount, 'file')}, to replace the server’s folder
            {:else}
              {plural(fileCount, 'file')}
            {/if}
          </span>
        </li>
      {/each}
    </ul>
    <div class="line property">
      <code class="truncate spacer selectable">{report.serverProperties}</code>
      <IconButton
        icon={Copy}
        label="Copy the line for server.properties"
        onclick={() => copyText(report.serverProperties, 'the line for server.properties')}
      />
    </div>
    {#if mixedBaking}<Notice severity="warning">{mixedBaking.message} {mixedBaking.fix}</Notice>{/if}
    {#if outputs.some(({ name }) => name === OUTPUT.serverModels)}<BakingNote {configs} />{/if}
  </div>
  <PackContents {report} />
</div>

<style>
  .report {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-5);
    padding: var(--space-2) var(--space-3) var(--space-3);
    font-size: var(--text-sm);
  }
  .files {
    display: flex;
    flex: 2 1 480px;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }
  h2 {
    flex: none;
    font-size: var(--text-md);
  }
  .line,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  li {
    height: 20px;
  }
  .name {
    flex: 0 0 180px;
  }
  .size {
    flex: 0 0 56px;
    margin-right: var(--space-2);
    text-align: right;
  }
  .property {
    padding-left: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg-field);
  }
</style>
