<!-- @component Starts, replays, saves and leaves a scenario. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { readScenario } from '#core/server/read-scenario';
  import { type Carrier, CARRIERS } from '#core/server/scenario';
  import { workspace } from '../connection/workspace';
  import { player } from '../player/player.svelte';
  import { project } from '../project/project.svelte';
  import { selection } from '../project/selection.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Select from '../ui/Select.svelte';
  import { toast } from '../ui/toasts.svelte';
  import SaveScenario from './SaveScenario.svelte';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const CARRIER_NAMES: Record<Carrier, string> = {
    entity: 'Entity',
    prop: 'Prop',
    static: 'Static model',
    disguise: 'Disguise',
    held: 'Held item',
  };

  let saving = $state(false);
  const savable = $derived(player.scenario ?? (player.canResume ? player.script.scenario : undefined));
  const files = $derived(project.otherFiles.filter((file) => project.kindOf(file) === 'scenario'));

  async function replay(file: string): Promise<void> {
    if (player.script.file === file) return scenarioRecorder.spawn();
    if (player.script.file !== undefined) return selection.open(file);
    const { scenario, problems } = readScenario(file, (await workspace.openDocument(file)).text);
    if (problems.some(({ severity }) => severity === 'error')) {
      toast(`${file} has errors, so it may not play as written.`, { tone: 'error' });
    }
    scenarioRecorder.replay(scenario);
  }
</script>

<div class="toolbar">
  <Button variant={player.scenario ? 'plain' : 'primary'} icon={Sparkles} onclick={() => scenarioRecorder.spawn()}>
    Spawn
  </Button>
  <div class="spacer carrier">
    <Select
      label="What carries the model"
      value={scenarioRecorder.carrier}
      options={CARRIERS.map((value) => ({ value, label: CARRIER_NAMES[value] }))}
      onchange={(carrier) => scenarioRecorder.setCarrier(carrier)}
    />
  </div>
  <IconButton
    icon={FolderOpen}
    label="Replay a scenario"
    disabled={files.length === 0}
    onclick={(event) =>
      openMenu(
        event,
        files.map((file) => ({ label: file, run: () => replay(file) })),
      )}
  />
  <IconButton icon={Save} label="Save as a scenario" disabled={!savable} onclick={() => (saving = true)} />
</div>

{#if saving && savable}<SaveScenario scenario={savable} onclose={() => (saving = false)} />{/if}

<style>
  .toolbar {
    gap: var(--space-1);
  }

  .carrier {
    display: grid;
    min-width: 0;
  }
</style>
