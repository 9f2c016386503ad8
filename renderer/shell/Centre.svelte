<script lang="ts">
  import FileQuestion from '@lucide/svelte/icons/file-question-mark';
  import { KIND_ICONS, type FileKind } from '../project/file-kinds';
  import { layout } from '../project/layout.svelte';
  import ModelState from '../project/ModelState.svelte';
  import { preview } from '../project/preview.svelte';
  import { selection } from '../project/selection.svelte';
  import Chip from '../ui/Chip.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import { CENTRE_VIEWS, panelsFor } from './panels';

  const { file, kind }: { file: string; kind: FileKind } = $props();
  const views = $derived(panelsFor(CENTRE_VIEWS, kind));
  // Only the text can show a place that is nothing but a line, such as a missing bracket.
  let forText = $derived(selection.visit?.place.line !== undefined && selection.visit.place.path === undefined);
  const wanted = $derived(forText ? 'text' : layout.centreViews.value[kind]);
  const view = $derived(views.find(({ id }) => id === wanted) ?? views[0]);
  const View = $derived(view?.component);
  const Glyph = $derived(KIND_ICONS[kind]);
  const covered = $derived(kind === 'model' && !preview.loading && !preview.current);

  function show(id: string): void {
    forText = false;
    layout.showCentreView(kind, id);
  }
</script>

<div class="centre">
  <!-- A model gets all the height. -->
  {#if kind !== 'model'}
    <div class="toolbar">
      <Glyph size={14} />
      <h2 class="truncate spacer">{file}</h2>
      {#each views.length > 1 ? views : [] as { id, label } (id)}
        <Chip pressed={id === view?.id} onchange={() => show(id)}>{label}</Chip>
      {/each}
    </div>
  {/if}
  <div class="frame">
    <div class="view" inert={covered}>
      <Guarded subject={file}>
        {#if View}
          <View {file} />
        {:else}
          <EmptyState icon={FileQuestion} title="Diptych does not open this kind of file" />
        {/if}
      </Guarded>
    </div>
    {#if kind === 'model'}<ModelState {file} />{/if}
  </div>
</div>

<style>
  .centre {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .toolbar {
    padding-left: var(--space-3);
    border-bottom: 1px solid var(--line);
    color: var(--text-soft);
  }
  h2 {
    font-weight: 500;
  }
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .view {
    position: relative;
    height: 100%;
    overflow: auto;
  }
</style>
