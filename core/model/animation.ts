import { ONE, type Vec3 } from '../base/math/vector';
import type { NearEqual } from '../settings/settings';
import type { Flaw } from './flaws';
import type { Model } from './model';

export const TICKS_PER_SECOND = 20;

export const CHANNELS = ['rotation', 'position', 'scale'] as const;
export type Channel = (typeof CHANNELS)[number];
export type LoopMode = 'once' | 'loop' | 'hold';

export interface Animation {
  name: string;
  /** Its place in the file, from 0. Names can repeat. */
  index: number;
  /** Seconds. Not finite in a malformed file. */
  length: number;
  loop: LoopMode;
  /** Molang, or ''. */
  blendWeight: string;
  /** Whether, played on top of another, it puts the bones that it keys at rest first. */
  override: boolean;
  /** Which of `start_delay` and `loop_delay` are filled in. Blockbench only exports them. */
  delays: string[];
  /** Molang that gives the next time while Blockbench plays, or ''. */
  timeUpdate: string;
  tracks: Track[];
  particleKeys: ParticleKey[];
  /** Sound and timeline keys, which the server does not import. */
  otherEffectKeys: OtherEffectKey[];
  /** Keys on a channel that their track does not have: a plugin's, or a typo. Nothing plays them. */
  strayKeys: StrayKey[];
  /** Only in a model as the server holds it: the flaws that cost it all its frames. Its length is then not finite. */
  lostTo?: Flaw[];
}

export interface Track {
  /** Blockbench finds the node by this. */
  uuid: string;
  /** The server finds the node by this. */
  name: string;
  target: 'bone' | 'nullObject' | 'other';
  globalRotation: boolean;
  /** Already false in formats that ignore it. */
  quaternionInterpolation: boolean;
  /** Sorted by time. Keys at one time keep the file's order. */
  keys: Record<Channel, Key[]>;
  /** Only in a model as the server holds it: the flaws for which it drops the track. */
  lostTo?: Flaw[];
}

/** A plain number, or the author's text, trimmed: Molang, a typo or ''. A missing axis is the channel's rest value. */
export type KeyValue = number | string;
export type KeyPoint = readonly [KeyValue, KeyValue, KeyValue];

/** Values and handles have the file's own signs: multiply what they give by `keySigns`. */
export interface Key {
  /** Seconds. Not finite in a malformed file. */
  time: number;
  /** `linear`, `catmullrom`, `bezier`, `step`, or anything else in a malformed file. */
  interpolation: string;
  pre: KeyPoint;
  /** Present when the key has a second data point. */
  post?: KeyPoint;
  /** Absent when Blockbench's defaults apply. */
  bezier?: BezierHandles;
  /** A plugin's easing other than linear. */
  easing?: string;
}

export interface BezierHandles {
  leftTime: Vec3;
  leftValue: Vec3;
  rightTime: Vec3;
  rightValue: Vec3;
}

/** One data point of a particle key. */
export interface ParticleKey {
  time: number;
  effect: string;
  locator: string;
  file: string;
  script: string;
  bindsToActor: boolean;
  /** In a baked model: what the server reads in place of the author's values, which Bedrock goes on playing. */
  forJava?: JavaKey & {
    /** Those that its copy of the effect has. They outlast the settings that chose them. */
    nearEquals: NearEqual[];
  };
}

export const JAVA_KEY_FIELDS = ['effect', 'locator', 'file', 'script'] as const;
export type JavaKey = Pick<ParticleKey, (typeof JAVA_KEY_FIELDS)[number]>;

/** In a baked key's data point, it holds those of the author's values that baking replaced. */
export const AUTHORED_FIELD = 'before_baking';

export interface OtherEffectKey {
  time: number;
  channel: 'sound' | 'timeline';
  /** The sound's name or the script. */
  text: string;
}

export interface StrayKey {
  /** The track's name. Absent on the effects track. */
  bone?: string;
  channel: string;
  time: number;
}

/** What Bedrock files, and keys before format 5, are multiplied by to get Blockbench's axes, or to get back. */
export const BEDROCK_SIGNS: Readonly<Record<Channel, Vec3>> = {
  rotation: [-1, -1, 1],
  position: [-1, 1, 1],
  scale: ONE,
};

/** Turns the values of a model's keys into Blockbench's axes. */
export function keySigns(model: Pick<Model, 'formatMajor'>, channel: Channel): Vec3 {
  return model.formatMajor >= 5 ? ONE : BEDROCK_SIGNS[channel];
}

export const restValue = (channel: Channel): number => (channel === 'scale' ? 1 : 0);

/** How many frames the server makes. 0 is a still pose. */
export function durationInTicks({ length }: Pick<Animation, 'length'>): number {
  return Number.isFinite(length) ? Math.max(0, Math.ceil(length * TICKS_PER_SECOND)) : 0;
}
