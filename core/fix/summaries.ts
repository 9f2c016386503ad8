// What the window and the command line are told of fixes. Plain data.
import type { Vec3 } from '../base/math/vector';
import type { Animation, ParticleKey } from '../model/animation';
import type { Problem } from '../problems/problem';

/**
 * Asks for the fix of a problem, so a `Problem` is one. Without `fault` or `message`, it asks for every problem of
 * that code in the file. Without `choice`, only those that are `fixable` are fixed.
 */
export interface FixRequest extends Pick<Problem, 'code' | 'file'>, Partial<Pick<Problem, 'fault' | 'message'>> {
  /** One of the problem's `choices`. */
  choice?: string;
}

export interface NewParticleKey extends Pick<ParticleKey, 'time' | 'effect' | 'locator' | 'file'> {
  /** Left out for a model that has none, which gets an `idle`. */
  animation?: Pick<Animation, 'name' | 'index'>;
  /** Where to make the key's locator, if the model lacks it. `index` is among the model's bones. */
  newLocator?: { bone: { name: string; index: number }; position: Vec3 };
}

export interface SavedParticleKey extends Pick<ParticleKey, 'time' | 'effect' | 'locator'> {
  animation: Pick<Animation, 'name' | 'index'>;
}

/** With both it is a move, and the key keeps its script and whatever else it has. */
export interface ParticleKeyChange {
  model: string;
  remove?: SavedParticleKey;
  add?: NewParticleKey;
}

export const NEW_IDLE_SECONDS = 2;

export type FixedProblem = Pick<Problem, 'code' | 'fault' | 'file'>;

/** One change, in short lines. It lacks `before` if it adds something, and `after` if it removes something. */
export interface ShownChange extends Pick<Problem, 'code' | 'fault'> {
  /** Such as `Loop mode of animation "idle"`. */
  what: string;
  before?: string;
  after?: string;
}

export interface FileFixes {
  file: string;
  changes: ShownChange[];
}

export interface FixSummary {
  fixed: FixedProblem[];
  files: FileFixes[];
  /** Files that have fixes and are left alone, each with a sentence that says why. */
  skipped: { file: string; reason: string }[];
  /** What a converted model holds from another engine, and FreeMinecraftModels has no equal for. */
  noEqual: { file: string; what: string }[];
}

export interface UndoneFixes {
  fixed: FixedProblem[];
  /** The files that are as they were again. */
  edited: string[];
  /** Files that were saved since the fix, and stay as they are. */
  kept: string[];
}

/** Said whenever a model was edited. */
export const RELOAD_REMINDER =
  'If Blockbench has one of these models open, close it without saving and open it again. Saving there undoes this.';
