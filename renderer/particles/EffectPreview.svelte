<!-- @component An effect file on its own, as each edition plays it. -->
<script lang="ts">
  import Focus from '@lucide/svelte/icons/focus';
  import Moon from '@lucide/svelte/icons/moon';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { nameOf, withoutExtension } from '#core/files/paths';
  import { durationInTicks, TICKS_PER_SECOND } from '#core/model/animation';
  import { type PlayRequest, VIEW_NAMES } from '#core/views/playback/playback';
  import { offerCommands } from '../commands/registry.svelte';
  import { stage } from '../player/stage.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import Slider from '../ui/Slider.svelte';
  import CaptureButton from '../viewport/capture/CaptureButton.svelte';
  import { Clock } from '../viewport/clock.svelte';
  import Drawn from '../viewport/Drawn.svelte';
  import Pane from '../viewport/Pane.svelte';
  import Viewport from '../viewport/Viewport.svelte';
  import { effectBounds } from './effect-bounds';
  import { particlesLayer } from './layer';
  import { loneEffect } from './lone-effect.svelte';

  const playRequest: PlayRequest = { kind: 'animation', index: 0, looping: true };
  const REFUSED = { title: 'Nothing on Java', text: 'The server passes over this effect. The Effects tab says why.' };

  const clock = new Clock();
  let viewport = $state<Viewport>();
  const preview = $derived(loneEffect.current?.preview);
  const subject = $derived(preview && loneEffect.current?.file);
  const bounds = $derived(subject === undefined ? undefined : untrack(() => effectBounds(preview!, playRequest)));
  const error = $derived(loneEffect.current?.problems.find(({ severity }) => severity === 'error'));

  const toggle = (): void => clock.toggle();
  const toggleNight = (): boolean => (stage.night = !stage.night);
  const frame = (): void => preview && viewport?.frame(effectBounds(preview, playRequest));

  offerCommands([
    { id: 'effect.play', menu: 'Playback', label: 'Play or pause the effect', shortcut: 'Space', run: toggle },
    { id: 'effect.night', menu: 'Stage', label: 'Night', shortcut: 'N', checked: () => stage.night, run: toggleNight },
    { id: 'effect.frame', menu: 'Stage', label: 'Frame the effect', shortcut: 'F', icon: Focus, run: frame },
  ]);

  $effect(() => {
    const ticks = preview ? durationInTicks(preview.source.animations[0]!) : 0;
    untrack(() => clock.setSpan(ticks, true));
  });

  $effect(() => {
    if (subject === undefined) return;
    untrack(() => {
      // Its first tick is empty, so an effect that stands still shows a later one.
      clock.seek(prefersReducedMotion.current ? TICKS_PER_SECOND / 2 : 0);
      if (!prefersReducedMotion.current) clock.play();
    });
    return () => clock.pause();
  });
</script>

<section aria-label="Effect">
  {#if preview && subject && bounds}
    <Viewport bind:this={viewport} {clock} {subject} {bounds} night={stage.night}>
      {#each ['java', 'bedrock'] as const as view (view)}
        <Pane
          title={VIEW_NAMES[view]}
          tone={view}
          notice={view === 'java' && !preview.effects.effects[0]?.runsOnJava ? REFUSED : undefined}
        >
          <Drawn layer={(redraw) => preview && particlesLayer({ view, preview, playRequest }, redraw)} />
        </Pane>
      {/each}
    </Viewport>
    {#if error}
      <div class="over">
        <Notice severity="error">
          {error.message}
          {#if loneEffect.current?.isBroken}This is its last good version.{/if}
        </Notice>
      </div>
    {/if}
    <div class="toolbar">
      <IconButton
        icon={clock.playing ? Pause : Play}
        label={clock.playing ? 'Pause' : 'Play'}
        shortcut="Space"
        onclick={toggle}
      />
      <div class="spacer">
        <Slider
          label="Playhead"
          min={0}
          max={clock.lastTick}
          value={clock.tick}
          oninput={(tick) => clock.stopAt(tick)}
        />
      </div>
      <span class="time hint numeric">{(clock.tick / TICKS_PER_SECOND).toFixed(2)} s</span>
      <IconButton icon={Moon} label="Night" pressed={stage.night} shortcut="N" onclick={toggleNight} />
      <IconButton icon={Focus} label="Frame the effect" shortcut="F" onclick={frame} />
      <CaptureButton surface={viewport?.drawing()} {clock} name={withoutExtension(nameOf(subject))} />
    </div>
  {:else if loneEffect.current}
    <EmptyState
      icon={Sparkles}
      tone={error && 'error'}
      title={error ? 'This effect cannot be read' : 'This is not a particle effect'}
    >
      {error?.message ?? 'An effect is a JSON file with a "particle_effect", as Snowstorm saves it.'}
    </EmptyState>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }

  .toolbar {
    border-top: 1px solid var(--line);
  }

  .spacer {
    display: grid;
  }

  .time {
    width: 7ch;
    text-align: right;
  }

  .over {
    position: absolute;
    inset: auto var(--space-2) calc(var(--bar) + var(--space-2));
    border-radius: var(--radius);
    background: var(--bg-panel);
  }
</style>
