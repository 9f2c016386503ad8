import type { AnimationDrift, AnimationDriftByTick } from '../compare/drift';

/** Drift is measured in the background. Each call gives nothing for a model that cannot be read. */
export interface CompareApi {
  /**
   * For the model on show, ahead of the summaries.
   * With a `base`, such as `idle` or `walk`, each animation is measured on top of it, as a `PlayRequest` plays it.
   */
  getDrift(file: string, options: { bake: boolean; base?: string }): Promise<AnimationDriftByTick[] | undefined>;
  /** With the project's own settings. */
  getDriftSummary(file: string): Promise<AnimationDrift[] | undefined>;
}
