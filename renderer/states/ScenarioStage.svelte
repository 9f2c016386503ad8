<!-- @component Plays a scenario file on a model, and follows the file as it is edited. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { withoutExtension } from '#core/files/paths';
  import { offerCommands } from '../commands/registry.svelte';
  import { documentOf } from '../documents/documents.svelte';
  import { scenarioFile } from '../player/player.svelte';
  import ModelState from '../project/ModelState.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Stage from '../stage/Stage.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';

  const { file }: { file: string } = $props();
  const document = $derived(documentOf(file));
  const fault = $derived(document.failure ?? scenarioFile.error?.message);

  function playOn(model: string): void {
    const scenario = file;
    selection.open(model);
    selection.open(scenario);
  }

  /** `fox.scenario` and `fox_2.scenario` are what a recording of `fox.bbmodel` is saved as. */
  function namesakeOf(scenario: string): string | undefined {
    const named = (stem: string): string | undefined =>
      project.modelFiles.find((model) => withoutExtension(model) === stem);
    return named(withoutExtension(scenario)) ?? named(withoutExtension(scenario).replace(/_\d+$/, ''));
  }

  const namesake = $derived(namesakeOf(file));
  $effect(() => {
    if (namesake !== undefined) untrack(() => namesake !== selection.model && playOn(namesake));
  });
  $effect(() => {
    const [first] = project.modelFiles;
    if (selection.model === undefined && first !== undefined) untrack(() => playOn(first));
  });

  offerCommands([
    { id: 'scenario.save', label: 'Save', menu: 'File', shortcut: 'Mod+S', run: () => scenarioFile.settle() },
    {
      id: 'scenario.undo',
      label: 'Undo the last change to the scenario',
      menu: 'Playback',
      shortcut: 'Mod+Z',
      enabled: () => document.state?.canUndo === true,
      run: () => document.undo(),
    },
  ]);
</script>

{#if selection.model === undefined}
  <EmptyState title="There is no model to play it on">A scenario plays on any model of the project.</EmptyState>
{:else}
  <div class="scenario">
    <div class="toolbar">
      <span class="hint">Plays on</span>
      <Select
        label="Model to play it on"
        value={selection.model}
        options={project.modelFiles.map((model) => ({ value: model, label: model }))}
        onchange={playOn}
      />
    </div>
    {#if fault}<Notice severity="error">{fault}</Notice>{/if}
    <div class="stage">
      <Stage />
      <ModelState file={selection.model} />
    </div>
  </div>
{/if}

<style>
  .scenario {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .toolbar {
    padding-left: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
