<!-- @component Covers the centre while a model has nothing to show, and says so when what it shows is out of date. -->
<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import { shortName } from './file-kinds';
  import { preview } from './preview.svelte';
  import { project } from './project.svelte';

  const { file }: { file: string } = $props();
  const model = $derived(project.model(file));
  const cause = $derived(model?.problems.find(({ severity }) => severity === 'error'));
</script>

{#if preview.loading}
  <div class="cover slow"><EmptyState title="Loading {shortName(file)}…" /></div>
{:else if !preview.current}
  <div class="cover">
    <EmptyState icon={FileX} tone="error" title="{shortName(file)} cannot be read">
      {cause?.message}
      {cause?.fix}
    </EmptyState>
  </div>
{:else if model?.status === 'broken'}
  <div class="stale slow">
    <Notice severity="warning">The file cannot be read now. This is its last good version.</Notice>
  </div>
{/if}

<style>
  .cover,
  .stale {
    position: absolute;
    z-index: 1;
  }
  .cover {
    inset: 0;
    background: var(--bg-stage);
  }
  .stale {
    top: calc(2 * var(--bar));
    left: 50%;
    width: max-content;
    max-width: 90%;
    translate: -50%;
  }
  .slow {
    animation: appear 0.15s var(--patience) backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
