import type { ParsedText } from '../data/sjson/parse';
import type { Position } from '../files/text';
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

/** How the server reads its models folder, and what it expects of the pack. */
export interface ImportRules {
  /** Where several of these folders exist, the first hides the others. */
  modelsFolderNames: readonly string[];
  /** Whether it leaves a file of this name alone, without a warning. */
  passesOver(fileName: string): boolean;
  /** Of model files with one id. Under `none-loads`, copies that are equal byte for byte are no clash. */
  onIdClash: 'last-wins' | 'none-loads';
  /** Of bones with one cleaned name. */
  onBoneClash: 'last-wins' | 'model-refused';
  /** What it has against the item that a `.yml` of this base name defines. */
  itemRefusals(baseName: string, yml: ParsedText): ItemRefusal[];
  /** What is lost to each flaw that the reader records. An animation that is lost keeps its name, and has no frames. */
  flawCosts: Readonly<Record<FlawKind, 'model' | 'animation' | 'track' | 'nothing'>>;
  /** Its console line for a model file, of this name, that is not plain JSON. */
  notJsonLog(fileName: string): string;
  /** The files that a model's textures become in the server's own pack. */
  textureFileNames(names: readonly string[]): string[];
  /** Whether a particle key's locator is also found in another letter case. */
  findsLocatorsInAnyCase: boolean;
  /** Whether IK finds a locator outside every group. No chain can reach one either way. */
  findsUngroupedLocators: boolean;
  /** Whether it warns that it ignores an animation's delays. */
  warnsOfDelays: boolean;
  /** Whether the pack says which item of the game each display model is put on. */
  packsItemBases: boolean;
  /** Which models get the file that plays their effects in a Bedrock player's hand. */
  packsHeldEffectsOf: 'items' | 'display-models';
  /** Whether the bundle's geometry has locators while particle effects are off. */
  packsUnusedLocators: boolean;
}

export interface ItemRefusal {
  /** Whether it skips this item, or fails to load any. */
  loses: 'item' | 'catalogue';
  /** A clause, such as `it has scripts`. */
  reason: string;
  fix: string;
  at?: Position;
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
  /** Whether the pack manager of its time finds controllers by their path, and so loses those that it renames. */
  losesRenamedControllers: boolean;
  /** The cross-fade on leaving a state of an animation's controller. */
  fadeSeconds(animation: string, leaving: 'stop' | 'play', server: ServerSettings): number;
}
