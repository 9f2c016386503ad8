import type { Animation } from '../model/animation';
import type { ServerSettings } from '../settings/settings';
import type { AnimationLayers } from './trace';

/** How a release chooses what to play. */
export interface StateRules {
  /** The names that are states, in lower case only, and whether each loops. Every other animation is custom. */
  loops: ReadonlyMap<string, boolean>;
  /** Whether an animation loops on Java. Where its caller decides, the author's loop mode is the best guess. */
  loopsOnJava(animation: Animation): boolean;
  /** Whether an action can play on top of a base. If so, `blend` asks for that; if not, it queues. */
  layered: boolean;
  /** What an animation's values are multiplied by when it plays. */
  weightOf(animation: Animation): number;
  /** `seed` is for the waits before a long idle. */
  createMachine(animations: readonly Animation[], server: ServerSettings, seed: number): StateMachine;
}

/** What a release does with the entity under a model. */
export interface EntityRules {
  readsWaterAndRider: boolean;
  turnsWithInertia: boolean;
  hidesBones: boolean;
}

/** How long a model takes to shrink away, after `death`. */
export const SHRINKING_TICKS = 20;

/** How the entity under the model moves. */
export interface EntityMotion {
  movesSideways: boolean;
  onGround: boolean;
  /** In water, off the ground, and not steered. */
  swims: boolean;
  /** A player rides it and holds the reins. */
  isSteered: boolean;
}

export interface PlayOptions {
  /** Plays it on top, or without layers queues it until the current tick has run. It is never a cross-fade. */
  blend: boolean;
  loop: boolean;
}

/** What a script gets when it gives only a name. The Java API has no defaults. */
export const SCRIPT_DEFAULTS = {
  prop: { blend: true, loop: true },
  entity: { blend: false, loop: false },
} as const satisfies Record<string, PlayOptions>;

export type Outcome = 'accepted' | 'queued' | 'swallowed' | 'refused' | 'ignored';

/** What came of a request, and why, in a sentence. */
export interface Answer {
  outcome: Outcome;
  reason: string;
}

/** What `play` returns to its caller. True does not mean that anything is shown. */
export const returnsTrue = ({ outcome }: Partial<Answer>): boolean => outcome !== 'refused';

/** A request that a state made, or the start of the queued animation. */
export interface Change extends Answer {
  request: string;
}

/** Names of animations. */
export interface MachineStatus {
  current?: string;
  /** The one on top of it. */
  action?: string;
  queued?: string;
  /** What the current one will ask for when it ends. */
  returnsTo?: string;
}

export interface Shown extends AnimationLayers {
  /** Below 1 as the model shrinks away, after which it is removed. */
  scale: number;
  removed: boolean;
}

/** All that the simulation needs of the server's animation system, so that another release's can stand in. */
export interface StateMachine {
  status(): MachineStatus;
  has(name: string): boolean;
  play(name: string, options: PlayOptions): Answer;
  stop(): Answer;
  /** Runs one tick and gives what it shows. Without `motion` there is no entity to read. */
  update(motion?: EntityMotion): Shown;
  /** Ends the tick, and gives what the machine changed by itself in it. */
  settle(): Change[];
}
