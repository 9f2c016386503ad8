<!-- @component The dialog's tab for a package: what it will hold, where it goes, and what it is compared with. -->
<script lang="ts">
  import { object, optional, record, string } from 'valibot';
  import type { PackageOutline } from '#core/contract/exports';
  import { packageFileName, packageNameFault } from '#core/package/file-name';
  import { desktop } from '../connection/desktop';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Preference } from '../ui/preference.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { timeLabel } from '../ui/time-label';
  import { attempt } from '../ui/toasts.svelte';
  import { likelyEarlier } from './earlier-choice';
  import PackageFacts from './PackageFacts.svelte';
  import ProfileChoice from './ProfileChoice.svelte';
  import { exportQueue } from './queue.svelte';

  const NO_COMPARISON = '';

  /** The last profile, and each profile's last file. */
  const usual = new Preference(
    `exports.package ${project.root}`,
    object({ profile: optional(string()), names: record(string(), string()) }),
    { names: {} },
  );
  let wanted = $state(usual.value.profile);
  let outline = $state.raw<PackageOutline>();
  let refusal = $state<string>();
  let typedName = $state<string>();
  let chosenSince = $state<string>();
  let latest: Promise<unknown>;

  const profiles = $derived(project.facts?.profiles.map(({ name }) => name) ?? []);
  const profile = $derived(profiles.find((name) => name === wanted));
  const folder = $derived(exportQueue.packageFolder);
  const name = $derived(typedName ?? (outline ? packageFileName(outline.packId, profile, outline.version) : ''));
  const fault = $derived(outline && packageNameFault(name));
  const earlier = $derived(outline?.earlier ?? []);
  const since = $derived.by(() => {
    if (!outline || chosenSince === NO_COMPARISON) return undefined;
    const next = { name, packId: outline.packId, profile, profiles, lastName: usual.value.names[profile ?? ''] };
    return earlier.find(({ path }) => path === chosenSince) ?? likelyEarlier(earlier, next);
  });
  const replaced = $derived(earlier.find((zip) => zip.isInFolder && zip.name === name));

  $effect(() => {
    void [folder, project.facts?.settings, project.facts?.profiles, project.modelFiles, project.otherFiles];
    void readOutline();
  });

  function readOutline(): Promise<unknown> {
    const asked: Promise<unknown> = workspace.getPackageOutline(profile).then(
      (answer) => asked === latest && ([outline, refusal] = [answer, undefined]),
      (error: Error) => asked === latest && ([outline, refusal] = [undefined, error.message]),
    );
    return (latest = asked);
  }

  function chooseProfile(chosen: string[]): void {
    wanted = chosen.at(-1);
    typedName = chosenSince = undefined;
  }

  async function chooseEarlier(): Promise<void> {
    chosenSince = (await desktop?.chooseEarlierPackage()) ?? chosenSince;
    await readOutline();
  }

  export async function start(): Promise<void> {
    const isNewFolder = folder === undefined;
    const chosen = folder ?? (await desktop?.choosePackageFolder());
    await readOutline();
    // What a folder that was chosen just now holds has not been shown yet.
    if (chosen === undefined || !outline || fault || (isNewFolder && since)) return;
    const request = { folder: chosen, name, profile, since: since?.path };
    usual.value = { profile, names: { ...usual.value.names, [profile ?? '']: name } };
    await exportQueue.startPackage(request);
  }
</script>

<p class="hint">One zip of baked models, which a buyer drops into the plugin’s <code>imports</code> folder.</p>
<div class="choices">
  <span class="label">Profile</span>
  <ProfileChoice chosen={profile === undefined ? [] : [profile]} onchange={chooseProfile} />
</div>
{#if outline}<PackageFacts {outline} {profile} />{/if}

<div class="choices options">
  <span class="label">Folder</span>
  <div class="line">
    <span class={['spacer selectable', { hint: !folder }]}>{folder ?? 'Not chosen yet'}</span>
    {#if desktop}
      <Button aria-label="Choose a folder" onclick={() => attempt(async () => desktop?.choosePackageFolder())}>
        Choose…
      </Button>
    {/if}
  </div>

  <span class="label">File</span>
  <TextField
    label="File name"
    invalid={Boolean(fault)}
    bind:value={() => name, (typed) => (typedName = typed)}
    onkeydown={({ key }) => key === 'Enter' && attempt(start)}
  />

  <span class="label">Compare with</span>
  <div class="line earlier">
    <Select
      label="Compare with"
      data-tooltip="Lists what this version takes away from the buyers of that one"
      value={since?.path ?? NO_COMPARISON}
      options={[
        { value: NO_COMPARISON, label: 'No earlier package' },
        ...earlier.map((zip) => ({ value: zip.path, label: `${zip.name} · ${timeLabel(zip.time)}` })),
      ]}
      onchange={(path) => (chosenSince = path)}
    />
    {#if desktop}
      <Button aria-label="Choose an earlier package" onclick={() => attempt(chooseEarlier)}>Choose…</Button>
    {/if}
  </div>
</div>

<div class="notes">
  {#if refusal ?? fault}
    <Notice severity="error">{refusal ?? fault}</Notice>
  {:else if replaced}
    <Notice severity="warning">
      This replaces the {name} of {timeLabel(replaced.time)}. If buyers have that one, set a new version.
    </Notice>
  {/if}
</div>

<style>
  p {
    margin-bottom: var(--space-3);
  }
  .earlier > :global(:first-child) {
    flex: 1;
  }
</style>
