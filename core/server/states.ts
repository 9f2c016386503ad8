import type { Animation } from '../model/animation';
import type { AnimationLayers } from './trace';

/** The only names that are states, and only in lower case. Every other animation is custom. */
const STATES = ['spawn', 'idle', 'walk', 'attack', 'death'] as const;
export type StateName = (typeof STATES)[number];

export const isStateName = (name: string): name is StateName => STATES.includes(name as StateName);
export const isLoopingState = (name: string): boolean => name === 'idle' || name === 'walk';

/** A state has its own way. For any other animation the caller decides, and the author's loop mode is the best guess. */
export const loopsOnJava = ({ name, loop }: Animation): boolean =>
  isStateName(name) ? isLoopingState(name) : loop === 'loop';

/** How the entity under the model moves. */
export interface EntityMotion {
  movesSideways: boolean;
  onGround: boolean;
}

export interface PlayOptions {
  /** Queues the animation until the current tick has run. It is not a cross-fade. */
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
  queued?: string;
  /** What the current one will ask for when it ends. */
  returnsTo?: string;
}

export interface Shown extends AnimationLayers {
  /** True from the tick in which `death` notices its end. */
  hasDied: boolean;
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
