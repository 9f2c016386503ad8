<!-- @component Beside a view's name: the animation's drift, the cost of baking, and what the picture lacks. -->
<script lang="ts">
  import { isShownBone } from '#core/model/faces';
  import { describeRefusal } from '#core/pack/refusal';
  import { plural } from '#core/problems/wording';
  import { releaseOf } from '#core/releases/releases';
  import { refusesModel } from '#core/server/refusal';
  import { type View, VIEW_NAMES } from '#core/views/playback/playback';
  import { refusalsIn } from '#core/views/playback/refusals';
  import type { Preview } from '#core/views/preview';
  import { stage } from '../player/stage.svelte';
  import { preview as selected } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import PaneDrift from './PaneDrift.svelte';

  const { view, preview }: { view: View; preview: Preview } = $props();
  const ghost = $derived(stage.ghost.value);
  const undrawn = $derived(
    view === 'blockbench' ? preview.source.unsupportedElements.filter(({ type }) => type !== 'mesh').length : 0,
  );
  const refusals = $derived(refusalsIn(view, preview));
  const problems = $derived(view === 'blockbench' ? [] : (project.model(preview.source.file)?.problems ?? []));
  const refusedFor = $derived(problems.find((found) => refusesModel(found, releaseOf(preview.settings))));
</script>

{#if refusedFor}
  <span style:color="var(--error)" data-tooltip={refusedFor.message}>the server refuses it</span>
{:else if refusals[0]}
  <span style:color="var(--error)" data-tooltip={describeRefusal(refusals[0])}>
    {plural(refusals.length, 'file')} not loaded
  </span>
{/if}
<PaneDrift {view} {preview} />
{#if undrawn > 0}
  <span class="hint" data-tooltip="Only cubes and meshes are drawn here">
    {plural(undrawn, 'element')} left out
  </span>
{/if}
{#if view === 'java' && selected.current?.settings.bake}
  <span class="hint numeric" data-tooltip="Each is an entity that the server has to move">
    {plural(preview.served.bones.filter(isShownBone).length, 'bone')}
  </span>
{/if}
{#if ghost !== null && ghost !== view}
  <span style:color="var(--{ghost})">{VIEW_NAMES[ghost]} ghost</span>
{/if}
