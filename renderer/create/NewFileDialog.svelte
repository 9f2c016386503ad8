<!-- @component Asks for a new file's name, and shows what would be made, or why not, as it is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PresetName } from '#core/create/presets';
  import type { NewFileRequest, NewFileSummary } from '#core/create/request';
  import { nameOf } from '#core/files/paths';
  import { listed } from '#core/problems/wording';
  import { workspace } from '../connection/workspace';
  import { types } from '../documents/types.svelte';
  import type { NewFileQuestion } from '../project/new-file-prompt.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import PresetChoice from './PresetChoice.svelte';

  const PLAN_AFTER_MS = 100;
  const TITLES = { effect: 'New effect', data: 'New data file' };

  const props: { question: NewFileQuestion } = $props();
  const { wish, answer } = untrack(() => props.question);
  const formId = $props.id();
  const extensions = $derived(types.registry.projectExtensions);

  let preset = $state<PresetName>('puff');
  let extension = $state(untrack(() => extensions[0] ?? ''));
  let folder = $state('folder' in wish ? wish.folder : '');
  let typed = $state('');
  let outcome = $state.raw<{ asked?: NewFileRequest; plan?: NewFileSummary; refusal?: string }>({});
  let creating = $state(false);

  const request = $derived.by((): NewFileRequest => {
    const name = typed.trim() || undefined;
    if (wish.kind === 'duplicate') return { ...wish, name };
    return wish.kind === 'effect'
      ? { kind: 'effect', folder, preset, name }
      : { kind: 'data', folder, extension, name };
  });

  const isRefused = $derived(outcome.asked === request && outcome.refusal !== undefined);

  $effect(() => {
    const timer = setTimeout(plan, PLAN_AFTER_MS, request);
    return () => clearTimeout(timer);
  });

  const refused = (error: Error): { refusal: string } => ({ refusal: error.message });

  async function plan(asked: NewFileRequest): Promise<void> {
    const found = await workspace.planNewFile(asked).then((plan) => ({ plan }), refused);
    if (asked === request && !creating) outcome = { asked, ...found };
  }

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (creating) return;
    creating = true;
    await workspace.createFile(request).then(answer, (error: Error) => (outcome = refused(error)));
    creating = false;
  }
</script>

<Dialog
  title={wish.kind === 'duplicate' ? `Duplicate ${nameOf(wish.original)}` : TITLES[wish.kind]}
  width={520}
  onclose={() => answer(undefined)}
>
  <form id={formId} onsubmit={create}>
    {#if wish.kind === 'effect'}
      <PresetChoice bind:value={preset} />
    {:else if wish.kind === 'data'}
      {const options = $derived(extensions.map((value) => ({ value, label: `.${value}` })))}
      <label>Type <Select label="Type" {options} bind:value={extension} /></label>
    {/if}
    <label>
      Name <TextField label="Name" placeholder={outcome.plan?.name} bind:value={typed} data-autofocus />
    </label>
    {#if wish.kind !== 'duplicate'}
      <label>Folder <TextField label="Folder" placeholder="The project’s own" bind:value={folder} /></label>
    {/if}
  </form>
  <div class="outcome" aria-live="polite">
    {#if outcome.refusal}
      <Notice severity="error">{outcome.refusal}</Notice>
    {:else if outcome.plan}
      <p class="hint">Makes {listed(outcome.plan.files)}.</p>
      {#if wish.kind === 'effect'}
        <p class="hint">
          {wish.isForModel
            ? 'Next, choose when and where it plays.'
            : 'To play it on a model, use Add an effect in the model’s Effects tab.'}
        </p>
      {/if}
    {/if}
  </div>
  {#snippet footer()}
    <Button onclick={() => answer(undefined)}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} disabled={creating || isRefused}>
      {wish.kind === 'duplicate' ? 'Duplicate' : 'Create'}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-2);
  }
  label {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr);
    align-items: center;
    color: var(--text-soft);
  }
  .outcome {
    min-height: 52px;
    margin-top: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
