import type { AnimationFrames } from '../animation/frames';
import type { Affine } from '../base/math/affine';
import type { Vec3 } from '../base/math/vector';
import type { Model } from '../model/model';
import type { Curves, ServerSettings } from '../settings/settings';

/** Versions that behave alike share a row, which is named after the one that its rules come from. */
export type Row = '2.10' | '2.15' | '2.16';

/** All that differs between releases of FreeMinecraftModels. Code reads a field, and never tests `row`. */
export interface Release {
  /** For people to read. */
  row: Row;

  /** Whether `sample` eases between plain numbers by rules of its own, or follows Blockbench's curves and Molang. */
  curves: Curves;
  /** Every animation as the server holds it, in the order of `model.animations`. */
  sample(model: Model): AnimationFrames[];

  /** From the server's matrix for a bone to what the Java client draws, in model space. */
  drawAsEntity(out: Affine, bone: Readonly<Affine>, toCentre: Vec3): void;

  bedrock: BedrockRules;
}

/** How the server drives a Bedrock entity, and what a pack must do to match. */
export interface BedrockRules {
  /** How many flags share one entity property. */
  bitsPerProperty: number;
  /** The cross-fade on leaving a state of an animation's controller. */
  fadeSeconds(animation: string, leaving: 'stop' | 'play', server: ServerSettings): number;
}
