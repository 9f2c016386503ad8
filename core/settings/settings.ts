export const SETTINGS_FILE = 'project.diptych';

/** `project.diptych`, with a profile applied and every default filled in. */
export interface Settings {
  /** The oldest Java client to serve. */
  minecraft: string;
  /** With the profile, gives the .mcpack its UUIDs. '' stands for the folder's name. */
  packId: string;
  mute: Mute[];
  bake: boolean;
  /** Merges bones and draws meshes. It implies `bake`, which `readSettings` sets. */
  compact: boolean;
  /** Names of bones that compacting leaves alone. */
  keepBones: string[];
  /** For each near equal, the effects that baking gives it: files and folders, as project paths. Ask `isChosen`. */
  nearEquals: Record<NearEqual, string[]>;
  optimize: boolean;
  merge: string[];
  /** The files and folders whose models ship, as project paths. Empty means all. Ask `isIncluded`. */
  include: string[];
  /** Files that go at a package's root, as project paths. */
  extras: string[];
  /** Of the package, in the seller's own words. */
  version: string;
  server: ServerSettings;
}

/** What Java can show in place of a fade, and of an emitter that fills the entity. */
export const NEAR_EQUALS = ['shrink', 'box'] as const;
export type NearEqual = (typeof NEAR_EQUALS)[number];

export interface Mute {
  code: string;
  /** One of the code's faults. Without it, all are muted. */
  fault?: string;
  /** '' mutes the code in every file. */
  file: string;
}

export type Curves = 'eased' | 'blockbench';

export interface ServerSettings {
  /** The server's version of FreeMinecraftModels, for `releaseOf`. '' when nothing names one, so the default holds. */
  release: string;
  /** Which pack players get: ours, or the one that the server writes. */
  pack: 'unknown' | 'diptych' | 'own';
  /** Anything but `release` overrides the release's own sampling. */
  curves: 'release' | Curves;
  particleEffectsEnabled: boolean;
  maxParticlesPerEmitter: number;
  maxParticlesPerViewer: number;
  sendCustomModelsToBedrockClientsV2: boolean;
  filmicMode: boolean;
  idleWalkBlendTicks: number;
  deathBlendTicks: number;
  longIdleMinSeconds: number;
  /** 0 or less turns the long idle off. */
  longIdleMaxSeconds: number;
  weightedTurning: boolean;
  /** Degrees a tick, for a mob of one block. */
  turnSpeedCap: number;
  /** Degrees a tick, each tick, for a mob of one block. */
  turnAcceleration: number;
}

/** The settings that one model's conversion depends on. */
export type ModelSettings = Pick<
  Settings,
  'minecraft' | 'bake' | 'compact' | 'keepBones' | 'nearEquals' | 'optimize' | 'server'
>;
