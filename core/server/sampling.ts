import type { AnimationFrames } from '../animation/frames';
import type { CurveMolang } from '../blockbench/curve';
import type { Animation, Channel } from '../model/animation';
import type { Model } from '../model/model';
import type { Curves } from '../settings/settings';
import type { KeyText } from './key-text';
import type { Trace } from './trace';

/** How a release gets from keys to frames. `server.curves` replaces all of it at once. */
export interface Sampling {
  /** Whether `sample` eases between plain numbers by rules of its own, or follows Blockbench's curves and Molang. */
  curves: Curves;
  /** Every animation as the server holds it, in the order of `model.animations`. */
  sample(model: Model): AnimationFrames[];
  /** Takes a key's value that is not a plain number. */
  readKeyText(text: string, channel: Channel): KeyText;
  /** The queries that Molang in keys can read in every tick, on both editions. None, where keys are sampled once. */
  liveQueries: readonly string[];
  /** A new compiler of keys' text, as the server reads it. Every release with `liveQueries` has one. */
  keyCompiler?(): CurveMolang;
  /** The frames of one entity, whose Molang runs as the trace goes. */
  framesOfEntity(sampled: ReadonlyMap<Animation, AnimationFrames>, trace: Trace, seed: number): EntityFrames;
}

export interface EntityFrames {
  /** Of a live channel, only the frames that the last tick sought shows are right. */
  readonly frames: ReadonlyMap<Animation, AnimationFrames>;
  /** Goes to any whole tick, and gives the same values by any route. */
  seek(tick: number): void;
}

/** Where nothing runs live, every entity plays the same frames. */
export const sharedFrames: Sampling['framesOfEntity'] = (frames) => ({ frames, seek: () => undefined });
