<!-- @component A finished package: its file, what it takes from earlier buyers, and its other problems. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { lastPartOf } from '#core/files/paths';
  import type { PackageReport } from '#core/package/report';
  import type { Problem } from '#core/problems/problem';
  import { groupProblems } from '#core/problems/triage';
  import { formatBytes, plural } from '#core/problems/wording';
  import ProblemCounts from '../problems/ProblemCounts.svelte';
  import ProblemSection from '../problems/ProblemSection.svelte';
  import { tallyOf } from '../problems/tally';
  import { selection } from '../project/selection.svelte';
  import { copyText } from '../ui/clipboard';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import RevealButton from './RevealButton.svelte';

  const { out, since, report }: { out: string; since: string | undefined; report: PackageReport } = $props();
  const ordered = $derived(groupProblems(report.diagnostics, 'kind').flatMap((group) => group.problems));
  const breaks = $derived(ordered.filter(({ code }) => code === 'package-breaks'));
  const others = $derived(ordered.filter(({ code, severity }) => code !== 'package-breaks' && severity !== 'info'));
  const tally = $derived(tallyOf(report.diagnostics));

  const onvisit = ({ file, places }: Problem): void => selection.goTo(file, places[0]);
</script>

<div class="head">
  <div class="line">
    <h2>
      {plural(report.models.length, 'model')} in {formatBytes(report.files[0]!.bytes)}{report.version &&
        `, version ${report.version}`}
    </h2>
    <ProblemCounts {tally} />
    <RevealButton file={out} />
  </div>
  {#if tally.error > 0}
    <Notice severity="error">The package has {plural(tally.error, 'error')} to mend before you ship it.</Notice>
  {/if}
  <p class="hint selectable">
    {#if since !== undefined && breaks.length === 0}Nothing has gone since {lastPartOf(since)}.{/if}
    Buyers put it in <code>plugins/FreeMinecraftModels/imports</code>, and run
    <code style:white-space="nowrap">/fmm reload</code>.
  </p>
</div>
{#if breaks.length > 0}
  <ProblemSection title="Gone since {lastPartOf(since ?? '')}" problems={breaks} {onvisit} />
{/if}
{#if report.toDelete.length > 0}
  <Section title="Buyers first delete" count={report.toDelete.length}>
    {#snippet actions()}
      <IconButton icon={Copy} label="Copy the list" onclick={() => copyText(report.toDelete.join('\n'), 'the list')} />
    {/snippet}
    <pre class="selectable">{report.toDelete.join('\n')}</pre>
  </Section>
{/if}
{#if others.length > 0}
  <ProblemSection title="Problems in the package" problems={others} {onvisit} />
{/if}
<Section title="In the zip" count={report.entries.length} open={false}>
  <pre class="selectable">{report.entries.join('\n')}</pre>
</Section>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h2 {
    font-size: var(--text-md);
  }
  pre {
    font: inherit;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
