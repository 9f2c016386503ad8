import type { Model } from '../model/model';
import type { PackFiles } from '../pack/layout';
import type { Sources } from '../pack/sources';
import type { ModelEffects } from '../particles/import/imported';
import type { Problem } from '../problems/problem';
import type { ModelSettings } from '../settings/settings';

/** What comes of one model file. It is plain data, so it crosses threads and goes into the cache as it is. */
export interface Conversion {
  id: string;
  file: string;
  problems: Problem[];
  /** Every project path that was looked for, found or not, the model's own included. */
  lookedFor: string[];
  /** Those of them that were there, other than the model. Absent when the model could not be read. */
  companions?: Sources;
  /** Absent when the model could not be read. */
  summary?: ModelSummary;
  /** The model's own part of the combined pack. */
  files: PackFiles;
  /** With baking: what goes into the replacement models folder, by project path. */
  serverFiles: Record<string, Uint8Array>;
}

/** What the project-wide step and the lists need to know of a model. */
export interface ModelSummary {
  /** The bones that the server has to move as entities. */
  shownBones: number;
  cubes: number;
  animations: string[];
  /** Resource ids of the textures that its Java models use. */
  atlasTextures: string[];
  /** Its particle effects in the Bedrock bundle, with their identifiers there. */
  bundleEffects: { name: string; identifier: string }[];
  hasDisplayModel: boolean;
  hasBedrockEntity: boolean;
  /** With baking: `shownBones` of the source. */
  shownBonesBeforeBaking?: number;
}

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
