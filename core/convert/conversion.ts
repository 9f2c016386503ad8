import type { PackFiles } from '../pack/layout';
import type { Problem } from '../problems/problem';
import type { ModelCost } from './cost';
import type { Readiness } from '../server/readiness';
import type { Sources } from './sources';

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
  cubes: number;
  animations: string[];
  /** Resource ids of the textures that its Java models use. */
  atlasTextures: string[];
  /** Its particle effects in the Bedrock bundle, with their identifiers there. */
  bundleEffects: { name: string; identifier: string }[];
  hasDisplayModel: boolean;
  hasBedrockEntity: boolean;
  readiness: Readiness;
  cost: ModelCost;
  /** With baking: the source's. */
  costBeforeBaking?: ModelCost;
}
