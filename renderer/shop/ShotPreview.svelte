<!-- @component A small copy of the picture, with a slider for its frames or for a still's moment. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import type { Preview } from '#core/views/preview';
  import Slider from '../ui/Slider.svelte';
  import { Easel } from '../viewport/capture/easel';
  import { UNREADABLE_MODEL } from './batch.svelte';
  import { formatOf, PICTURE_FORMATS, type Shot } from './choices';
  import { setUpShoot, type Shoot } from './shoot';

  interface Props {
    /** Null for a model that cannot be read, and nothing while it is on its way. */
    preview: Preview | null | undefined;
    shot: Omit<Shot, 'moment'>;
    /** From 0 to 1. */
    moment: number;
    /** Why there can be no picture. */
    fault?: string;
  }

  const SIDE = 300;

  let { preview, shot, moment = $bindable(), fault = $bindable() }: Props = $props();
  const easel = new Easel();
  let canvas: HTMLCanvasElement;
  let shoot = $state.raw<Shoot>();
  const stillMoment = $derived(shot.motion === 'still' ? moment : 0);
  const scale = $derived(SIDE / Math.max(shot.width, shot.height));

  const summary = $derived.by(() => {
    const { framesPerSecond } = PICTURE_FORMATS[formatOf(shot)];
    if (!shoot || framesPerSecond === 0) return '';
    const seconds = shoot.frames / framesPerSecond;
    return `${(moment * seconds).toFixed(1)} / ${round(seconds, 2)} s`;
  });

  $effect(() => {
    if (!preview) return void (fault = preview === null ? UNREADABLE_MODEL : undefined);
    const [width, height] = [shot.width, shot.height].map((side) => Math.ceil(side * scale * devicePixelRatio));
    const small = { ...shot, moment: stillMoment, width: width!, height: height! };
    const controller = new AbortController();
    const { signal } = controller;
    setUpShoot(easel, preview, small, signal).then(
      (made) => (signal.aborted ? made.dispose() : ([shoot, fault] = [made, undefined])),
      (error: Error) => signal.aborted || ([shoot, fault] = [undefined, error.message]),
    );
    return () => controller.abort();
  });

  $effect(() => {
    const shown = shoot;
    return () => shown?.dispose();
  });

  $effect(() => {
    if (!shoot) return;
    try {
      shoot.draw(Math.round(moment * (shoot.frames - 1)));
      Object.assign(canvas, { width: shoot.canvas.width, height: shoot.canvas.height });
      canvas.getContext('2d')!.drawImage(shoot.canvas, 0, 0);
    } catch (error) {
      fault = (error as Error).message;
    }
  });

  onDestroy(() => easel.putAway());
</script>

<div>
  <div class="frame" role="img" aria-label="Preview" style:width="{SIDE}px">
    <canvas
      bind:this={canvas}
      hidden={!preview || fault !== undefined}
      style:width="{shot.width * scale}px"
      style:height="{shot.height * scale}px"
    ></canvas>
    {#if fault}<p class="hint">{fault}</p>{/if}
  </div>
  <div class="moment">
    <span class="hint" aria-hidden="true">Moment</span>
    <Slider label="Moment" min={0} max={1} step={0.005} bind:value={moment} />
    <span class="hint numeric">{summary}</span>
  </div>
</div>

<style>
  .frame {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--bg-stage);
  }
  canvas {
    background: repeating-conic-gradient(var(--line-strong) 0 25%, var(--line) 0 50%) 0 0 / 16px 16px;
  }
  p {
    padding: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .moment {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  span {
    white-space: nowrap;
  }
  span:empty {
    display: none;
  }
</style>
