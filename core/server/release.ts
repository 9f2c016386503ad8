import type { FlawKind } from '../model/flaws';
import type { FaultId } from '../problems/catalogue';
import type { ServerSettings } from '../settings/settings';
import type { Posing } from './posing/posing';
import type { Sampling } from './sampling';
import type { EntityRules, StateRules } from './states';

/** Versions that behave alike share a row, which is named after the one that its rules come from. */
export type Row = '2.10' | '2.15' | '2.16';

/** All that differs between releases of FreeMinecraftModels. Code reads a field, and never tests `row`. */
export interface Release extends ImportRules, Sampling, Posing {
  /** For people to read. */
  row: Row;

  states: StateRules;
  entity: EntityRules;
  bedrock: BedrockRules;

  /** Whether the pack that the server writes for itself has a fault. */
  ownPackHas(fault: PackFault): 'yes' | 'no' | 'unconfirmed';
}

/** The faults that are reported, and the parts of them that releases mended separately. */
export type PackFault =
  | Exclude<FaultId<'server-pack-differs'>, 'bedrock-motion'>
  | 'unexported-cube-drawn'
  | 'signs-inverted'
  | 'hold-dropped';

/** How the server reads its models folder. */
export interface ImportRules {
  /** What is lost to each flaw that the reader records. An animation that is lost keeps its name, and has no frames. */
  flawCosts: Readonly<Record<FlawKind, 'model' | 'animation' | 'track' | 'nothing'>>;
  /** The files that a model's textures become in the server's own pack. */
  textureFileNames(names: readonly string[]): string[];
  /** Whether a particle key's locator is also found in another letter case. */
  findsLocatorsInAnyCase: boolean;
}

/** How the server drives a Bedrock entity, and what a pack must do to match. */
export interface BedrockRules {
  /** How many flags share one entity property. */
  bitsPerProperty: number;
  /** What a server of this row may use instead. Controllers accept both where they cannot be confused. */
  otherBitsPerProperty?: number;
  /** Whether a name sets the flags of all its spellings. */
  ignoresCase: boolean;
  /** The animations that others are laid over, in the order in which a client must add them. */
  playedFirst: readonly string[];
  /** The bones that have a flag to hide them, in the order of those flags. */
  hideableBones: readonly string[];
  /** Whether properties tilt and lift the whole model. */
  leans: boolean;
  /** The cross-fade on leaving a state of an animation's controller. */
  fadeSeconds(animation: string, leaving: 'stop' | 'play', server: ServerSettings): number;
}
