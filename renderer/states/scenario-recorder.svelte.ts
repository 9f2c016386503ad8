import { player, recordings } from '../player/player.svelte';
import { toast } from '../ui/toasts.svelte';
import { Recorder } from './recorder.svelte';

export const scenarioRecorder = new Recorder(player, recordings, (run) =>
  toast('The last recording was replaced', { action: { label: 'Undo', run } }),
);
