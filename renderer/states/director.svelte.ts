import { player, recordings } from '../stage/player.svelte';
import { toast } from '../ui/toasts.svelte';
import { Recorder } from './recorder.svelte';

export const director = new Recorder(player, recordings, (run) =>
  toast('The last recording was replaced', { action: { label: 'Undo', run } }),
);
