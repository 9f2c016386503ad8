<!-- @component Saves a picture or a clip of a viewport's panes. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Film from '@lucide/svelte/icons/film';
  import Scissors from '@lucide/svelte/icons/scissors';
  import { onDestroy } from 'svelte';
  import { clean } from '#core/model/names';
  import { openCommandMenu } from '../../commands/command-menu';
  import { type Command, commands, offerCommands } from '../../commands/registry.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { attempt } from '../../ui/toasts.svelte';
  import type { Clock } from '../clock.svelte';
  import type { Surface } from '../surface';
  import ClipRange from './ClipRange.svelte';
  import { CLIP_SECONDS, frameTimes, type TickRange, secondsOf } from './frame-times';
  import { pictureOf } from './picture';
  import { saveFile } from './save-file';
  import { Sheet } from './sheet';

  interface Props {
    /** Absent while nothing is drawn. */
    surface: Surface | undefined;
    clock: Clock;
    /** What the files are named after. */
    name: string;
  }

  /** Phones and chat apps may refuse more. */
  const LARGEST_CLIP = { width: 1920, height: 1080 };

  const { surface, clock, name }: Props = $props();
  let recording = $state.raw<AbortController>();
  let done = $state(0);
  let asking = $state(false);

  async function savePicture(): Promise<void> {
    await saveFile(`${clean(name)}-${clock.tick}.png`, await pictureOf(surface!, clock.time));
  }

  async function saveWholeClip(): Promise<void> {
    const whole = { from: 0, to: clock.length };
    if (secondsOf(clock, whole) > CLIP_SECONDS.unasked) asking = true;
    else await saveClip(whole);
  }

  async function saveClip(range: TickRange): Promise<void> {
    const times = frameTimes(clock, range);
    asking = false;
    const [file, wasPlaying] = [`${clean(name)}.mp4`, clock.playing];
    const { signal } = (recording = new AbortController());
    done = 0;
    clock.pause();
    try {
      // The video library loads only when it is wanted.
      const { clipOf } = await import('./clip');
      const sheet = new Sheet(surface!, LARGEST_CLIP);
      const film = { canvas: sheet.canvas, frames: times.length, draw: (frame: number) => sheet.draw(times[frame]!) };
      await saveFile(file, await clipOf(film, { signal, onprogress: (share) => (done = share) }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      surface?.invalidate();
      recording = undefined;
      if (wasPlaying) clock.play();
    }
  }

  const cancel = (): void => recording?.abort();
  onDestroy(cancel);

  const canClip = (): boolean => surface !== undefined && clock.length > 0 && !recording;
  const offered = [
    {
      id: 'stage.picture',
      label: 'Save a picture of the panes',
      icon: Camera,
      enabled: () => surface !== undefined,
      run: savePicture,
    },
    {
      id: 'stage.clip',
      label: 'Save a clip of the panes',
      icon: Film,
      enabled: canClip,
      run: saveWholeClip,
    },
    {
      id: 'stage.range',
      label: 'Save a range as a clip…',
      icon: Scissors,
      enabled: canClip,
      run: () => (asking = true),
    },
  ].map((command): Command => ({ ...command, menu: 'Stage', group: 'capture' }));
  offerCommands(offered);
  const listed = $derived([...offered, ...commands.all.filter(({ group }) => group === 'shop')]);
</script>

<IconButton icon={Camera} label="Save a picture or a clip" onclick={(event) => openCommandMenu(event, listed)} />

{#if asking && surface}
  <ClipRange span={clock} onsave={(range) => attempt(() => saveClip(range))} onclose={() => (asking = false)} />
{:else if recording}
  <Dialog title="Making a clip" width={320} onclose={cancel}>
    <Progress label="Frames drawn" value={done} />
    {#snippet footer()}<Button onclick={cancel}>Cancel</Button>{/snippet}
  </Dialog>
{/if}
