import type { Preview } from '../preview';
import { BedrockPlayback } from './bedrock';
import { BlockbenchPlayback } from './blockbench';
import { JavaPlayback } from './java';
import type { Playback, PlayRequest, View } from './playback';
import { traceOf } from './traces';

const PLAYBACKS = { blockbench: BlockbenchPlayback, java: JavaPlayback, bedrock: BedrockPlayback };
const AT_REST: PlayRequest = { kind: 'rest' };

/** Gives a playback at tick 0. `seed` is for the random numbers of Molang keys, and of the long idle. */
export function createPlayback(view: View, preview: Preview, playRequest: PlayRequest, seed = 0): Playback {
  // A held item's animation plays only its particles.
  const played = playRequest.kind === 'scenario' && playRequest.scenario.kind === 'held' ? AT_REST : playRequest;
  const playback = new PLAYBACKS[view](preview, traceOf(preview, played, seed), played, seed);
  playback.seek(0);
  return playback;
}
