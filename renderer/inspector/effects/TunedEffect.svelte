<!-- @component An effect's form, under its live counts on the model that is playing. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileText from '@lucide/svelte/icons/file-text';
  import { effectName } from '#core/server/effects/search';
  import { documentOf } from '../../documents/documents.svelte';
  import { meters } from '../../particles/meters.svelte';
  import { player } from '../../player/player.svelte';
  import { preview } from '../../project/preview.svelte';
  import { selection } from '../../project/selection.svelte';
  import PropertiesPanel from '../../properties/PropertiesPanel.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { isKeyedIn, keysPlaying } from './effect-keys';
  import Meter from './Meter.svelte';

  /** An edit that changes no preview holds the next one up for this long. */
  const LONGEST_WAIT_MS = 1500;

  const { file, onback, onkey }: { file: string; onback: () => void; onkey: () => void } = $props();
  const shown = $derived(preview.current);
  const played = $derived(shown?.effects.effects.find((one) => one.file === file));
  const keys = $derived(shown ? keysPlaying(file, shown) : []);
  const { java, bedrock } = $derived(played ? meters.readEffect(played, shown!) : {});
  const isSilent = $derived(
    keys.length > 0 &&
      !player.scenario &&
      !keys.some(({ animation }) => animation === player.animation || animation.name === player.base),
  );

  let onshown: (() => void) | undefined;
  $effect(() => {
    if (shown) onshown?.();
  });
  $effect(() => {
    const document = documentOf(file);
    document.nextShown = () =>
      new Promise((resolve) => {
        onshown = resolve;
        setTimeout(resolve, LONGEST_WAIT_MS);
      });
    return () => (document.nextShown = undefined);
  });

  function play(): void {
    player.choose(keys[0]!.animation);
    player.clock.play();
  }
</script>

<div class="tuned">
  <div class="toolbar">
    <IconButton icon={ArrowLeft} label="All effects" data-tunes={file} onclick={onback} />
    <h2 class="truncate spacer">{played?.name ?? effectName(file)}</h2>
    <IconButton icon={FileText} label="Open {file} on its own" onclick={() => selection.open(file)} />
  </div>
  <div class="state">
    {#if shown && !played && !isKeyedIn(file, shown)}
      <div class="late">
        <Notice severity="info">
          The model does not play it.
          {#snippet actions()}<Button onclick={onkey}>Add a key…</Button>{/snippet}
        </Notice>
      </div>
    {:else if isSilent}
      <Notice severity="info">
        It plays in {keys[0]!.animation.name}.
        {#snippet actions()}<Button onclick={play}>Play that</Button>{/snippet}
      </Notice>
    {:else}
      <div class="meters">
        <Meter label="Java" tone="java" count={java?.seen} cap={shown?.settings.server.maxParticlesPerEmitter} />
        <Meter label="Bedrock" tone="bedrock" count={bedrock?.seen} />
      </div>
    {/if}
  </div>
  <PropertiesPanel {file} />
</div>

<style>
  .tuned {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .toolbar {
    gap: var(--space-1);
    padding: 0 var(--space-1);
  }
  h2 {
    font-size: var(--text-md);
    font-weight: 600;
  }
  .state {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    /* As tall as a notice, so that the form holds still. */
    min-height: 53px;
    padding: 0 var(--space-3) var(--space-2);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  /* A key that was just added is still on its way. */
  .late {
    animation: appear 0.15s calc(3 * var(--patience)) backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .meters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: var(--space-5);
  }
</style>
