<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { array, boolean, object, string } from 'valibot';
  import type { ExportRequest } from '#core/contract/exports';
  import { SETTINGS_TYPE } from '#core/data/types/built-in';
  import { builtInType } from '#core/data/types/registry';
  import { plural } from '#core/problems/wording';
  import { isIncluded } from '#core/settings/include';
  import { SETTINGS_FILE } from '#core/settings/settings';
  import { desktop } from '../connection/desktop';
  import { project } from '../project/project.svelte';
  import ValueForm from '../properties/ValueForm.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Switch from '../ui/Switch.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import BakingNote from './BakingNote.svelte';
  import ProfileChoice from './ProfileChoice.svelte';
  import { exportQueue } from './queue.svelte';

  const OPTIONS: (keyof ExportRequest['overrides'])[] = ['minecraft', 'bake', 'compact', 'optimize'];

  /** What is ticked when the project is next opened. */
  const usual = new Preference(
    `exports.usual ${project.root}`,
    object({ profiles: array(string()), unpacked: boolean() }),
    { profiles: [], unpacked: false },
  );
  const request = $state<Omit<ExportRequest, 'out'>>({
    ...(exportQueue.lastRequest ?? { ...usual.value, otherProjects: [], overrides: {} }),
  });
  let repeatOnChange = $state(exportQueue.onChange !== undefined);

  const profiles = $derived(project.facts?.profiles.filter(({ name }) => request.profiles.includes(name)) ?? []);
  const names = $derived(profiles.map(({ name }) => name));
  const packs = $derived(Math.max(1, profiles.length) * (1 + request.otherProjects.length));
  const bakes = $derived(
    profiles.length > 0
      ? profiles.some(({ bake }) => bake)
      : request.overrides.compact || (request.overrides.bake ?? project.facts?.settings.bake),
  );
  const errors = $derived.by(() => {
    const chosen = profiles.length > 0 || !project.facts ? profiles : [project.facts.settings];
    const isExported = (file: string): boolean =>
      file === SETTINGS_FILE || chosen.some((settings) => isIncluded(file, settings));
    return project.problems.filter(({ severity, file }) => severity === 'error' && isExported(file)).length;
  });

  async function addProjects(): Promise<void> {
    for (const root of (await desktop?.chooseOtherProjects()) ?? []) {
      if (root !== project.root && !request.otherProjects.includes(root)) request.otherProjects.push(root);
    }
  }

  export const action = (): string => (packs > 1 ? `Export ${packs} packs` : 'Export');

  export async function start(): Promise<void> {
    const out = exportQueue.out ?? (await desktop?.chooseExportFolder());
    if (out === undefined) return;
    // A profile is a whole set of options, so the dialog's own would only contradict it.
    const overrides = profiles.length > 0 ? {} : request.overrides;
    usual.value = { profiles: names, unpacked: request.unpacked };
    await exportQueue.start($state.snapshot({ ...request, out, profiles: names, overrides }), repeatOnChange);
  }
</script>

<div class="choices">
  <span class="label">Folder</span>
  <div class="line">
    <span class={['spacer selectable', { hint: !exportQueue.out }]}>{exportQueue.out ?? 'Not chosen yet'}</span>
    {#if desktop}<Button onclick={() => attempt(async () => desktop?.chooseExportFolder())}>Choose…</Button>{/if}
  </div>

  <span class="label">Profiles</span>
  <ProfileChoice chosen={names} onchange={(chosen) => (request.profiles = chosen)} />

  {#if desktop}
    <span class="label">More projects</span>
    <div>
      {#each request.otherProjects as root, index (root)}
        <div class="line">
          <span class="truncate spacer" title={root}>{root}</span>
          <IconButton icon={X} label="Leave out {root}" onclick={() => request.otherProjects.splice(index, 1)} />
        </div>
      {/each}
      <Button icon={Plus} onclick={() => attempt(addProjects)}>Add…</Button>
    </div>
  {/if}

  <span class="label">Also</span>
  <div class="switches">
    <Switch bind:checked={request.unpacked}>Write the pack unzipped too</Switch>
    <Switch bind:checked={repeatOnChange}>Export again on every change</Switch>
  </div>
</div>

<div class="options">
  {#if profiles.length > 0}
    <dl class="choices">
      {#each profiles as { name, minecraft, bake, compact, optimize } (name)}
        <dt class="truncate">{name}</dt>
        <dd>
          Java {minecraft}+, {compact ? 'compacted' : bake ? 'baked' : 'not baked'}{optimize ? ', optimised' : ''}
        </dd>
      {/each}
    </dl>
  {:else}
    <ValueForm
      type={builtInType(SETTINGS_TYPE)}
      fields={OPTIONS}
      value={request.overrides}
      fallback={project.facts?.settings}
      onchange={(overrides) => (request.overrides = overrides)}
    />
  {/if}
</div>

<div class="notes">
  {#if bakes && profiles.some(({ bake }) => !bake)}
    <Notice severity="warning">Only some of these profiles bake, so their packs cannot share a server.</Notice>
  {/if}
  {#if repeatOnChange && profiles.length === 0 && Object.keys(request.overrides).length > 0}
    <Notice severity="info">Every repeat uses these options, whatever the project’s settings say.</Notice>
  {/if}
  {#if bakes}<BakingNote />{/if}
  {#if errors > 0}
    <Notice severity="warning">
      The project has {plural(errors, 'error')}. Everything that converts is still exported.
    </Notice>
  {/if}
</div>

<style>
  dt {
    padding-right: var(--space-2);
    color: var(--text-soft);
  }
  .switches {
    display: grid;
    justify-items: start;
  }
</style>
