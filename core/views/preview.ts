import type { Model } from '../model/model';
import type { PackFiles } from '../pack/layout';
import type { ModelEffects } from '../server/effects/imported';
import type { ModelSettings } from '../settings/settings';

/** All that the three views need to play a model. */
export interface Preview {
  /** What the author made. Only the Blockbench view draws it. */
  source: Model;
  /** What the server is given: the source, or the baked model. */
  served: Model;
  /**
   * For each bone of `served`, the index of the source bone that it moves with, or −1 for one that only carries others.
   * A baked model agrees with its source at rest, so this is enough to compare any cube.
   */
  sourceBones: number[];
  files: PackFiles;
  /** The author's effect files, which the server reads for Java players. */
  effects: ModelEffects;
  settings: ModelSettings;
}
