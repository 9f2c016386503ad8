import { TICKS_PER_SECOND } from '../../model/animation';
import type { BedrockRules } from '../../server/release';

export const BEDROCK_2_15: BedrockRules = {
  bitsPerProperty: 24,
  // Which release first packs 19 is not known for sure.
  otherBitsPerProperty: 19,
  ignoresCase: true,
  // The server's own pack moves only the first four forward, so Override there misses the newer states.
  playedFirst: ['idle', 'walk', 'spawn', 'death', 'idle.long', 'long_idle', 'ride', 'idle.ride', 'swim', 'idle.swim'],
  hideableBones: ['saddle'],
  leans: true,
  losesRenamedControllers: false,
  fadeSeconds(animation, leaving, { idleWalkBlendTicks, deathBlendTicks }) {
    const seconds = (ticks: number): number => Math.max(0, ticks) / TICKS_PER_SECOND;
    if (animation === 'idle' || animation === 'walk') return seconds(idleWalkBlendTicks);
    return animation === 'death' && leaving === 'stop' ? seconds(deathBlendTicks) : 0;
  },
};
