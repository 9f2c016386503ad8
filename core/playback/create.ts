import type { Preview } from '../convert/conversion';
import { BedrockPlayback } from './bedrock';
import { BlockbenchPlayback } from './blockbench';
import { JavaPlayback } from './java';
import type { Playback, Programme, View } from './playback';
import { traceOf } from './programme';

const PLAYBACKS = { blockbench: BlockbenchPlayback, java: JavaPlayback, bedrock: BedrockPlayback };
const AT_REST: Programme = { kind: 'rest' };

/** Gives a playback at tick 0. `seed` is for the random numbers of Molang keys. */
export function createPlayback(view: View, preview: Preview, programme: Programme, seed = 0): Playback {
  // A held item's animation plays only its particles.
  const played = programme.kind === 'scenario' && programme.scenario.kind === 'held' ? AT_REST : programme;
  const playback = new PLAYBACKS[view](preview, traceOf(preview, played), played, seed);
  playback.seek(0);
  return playback;
}
