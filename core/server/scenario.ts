import { TICKS_PER_SECOND } from '../model/animation';

/** What carries the model on the server. */
export const CARRIERS = ['entity', 'prop', 'static', 'disguise', 'held'] as const;
export type Carrier = (typeof CARRIERS)[number];

/** One hour. */
export const MOST_SCENARIO_TICKS = 3600 * TICKS_PER_SECOND;

/** A `.scenario` file with every default filled in. */
export interface Scenario {
  kind: Carrier;
  ticks: number;
  /** In any order of ticks. Those of one tick apply in this order, before it runs. */
  events: ScenarioEvent[];
}

export type ScenarioEvent = Action & { tick: number };

export type Action =
  | { type: 'move'; velocity: Velocity; onGround: boolean }
  | { type: 'play'; animation: string; blend: boolean; loop: boolean }
  | { type: 'stop' | 'attack' | 'kill' | 'remove' }
  | { type: 'sneak'; on: boolean }
  | { type: 'swim'; on: boolean }
  | { type: 'steer'; on: boolean }
  | { type: 'hide'; bone: string; on: boolean }
  | { type: 'look'; yaw: number; pitch: number }
  | { type: 'viewers'; count: number };

/** Blocks a tick. */
export interface Velocity {
  x: number;
  y: number;
  z: number;
}
