// When a state gives way to another by itself.
import type { EntityMotion } from '../../server/states';

export type LayeredState =
  'spawn' | 'idle' | 'idle.long' | 'walk' | 'ride' | 'idle.ride' | 'swim' | 'idle.swim' | 'death';

/** What the changes depend on, in one tick. Without an entity, it neither moves, swims nor is steered. */
export interface Situation extends Pick<EntityMotion, 'movesSideways' | 'swims' | 'isSteered'> {
  hasEntity: boolean;
  canRide: boolean;
  /** The state's own animation has played to its end. */
  finished: boolean;
  hasAction: boolean;
  longIdleIsDue: boolean;
}

export interface StateChange {
  to: LayeredState;
  holds(now: Situation): boolean;
  /** For the log. */
  cause: string;
}

const change = (to: LayeredState, cause: string, holds: StateChange['holds']): StateChange => ({ to, cause, holds });

const RIDE = change('ride', 'The rider moves it', (now) => now.isSteered && now.movesSideways);
const IDLE_RIDE = change('idle.ride', 'It stands under its rider', (now) => now.isSteered && !now.movesSideways);
const IDLE_SWIM = change('idle.swim', 'The entity floats', (now) => now.swims && !now.movesSideways);
const SWIM = change('swim', 'The entity swims', (now) => now.swims && now.movesSideways);
const WALK = change('walk', 'The entity moves', (now) => now.movesSideways && !(now.isSteered && now.canRide));
const STANDS = 'The entity stands';
const DISMOUNTS = 'The rider gets off';
const LEAVES_WATER = 'The entity stops swimming';

/** The first whose animation exists, and whose condition holds, is made. */
export const STATE_CHANGES: Readonly<Record<LayeredState, readonly StateChange[]>> = {
  spawn: [
    change('walk', 'Spawning ends on the move', (now) => now.finished && now.movesSideways),
    change('idle', 'Spawning ends', (now) => now.finished),
  ],
  idle: [
    ...[RIDE, IDLE_RIDE, IDLE_SWIM, SWIM, WALK],
    change('idle.long', 'The model has idled long enough', (now) => now.longIdleIsDue),
  ],
  'idle.long': [
    ...[RIDE, IDLE_RIDE, IDLE_SWIM, SWIM, WALK],
    change('idle', 'The long idle ends', (now) => now.finished),
    change('idle', 'The long idle is interrupted', (now) => now.hasAction || now.isSteered),
  ],
  walk: [RIDE, IDLE_RIDE, IDLE_SWIM, SWIM, change('idle', STANDS, (now) => !now.movesSideways && now.hasEntity)],
  ride: [
    IDLE_RIDE,
    change('idle', STANDS, (now) => !now.movesSideways),
    change('walk', DISMOUNTS, (now) => !now.isSteered),
  ],
  swim: [
    ...[RIDE, IDLE_RIDE, IDLE_SWIM],
    change('walk', LEAVES_WATER, (now) => WALK.holds(now) && !now.swims),
    change('idle', LEAVES_WATER, (now) => !SWIM.holds(now)),
  ],
  'idle.swim': [
    ...[RIDE, IDLE_RIDE, SWIM, WALK],
    change('idle', 'The entity stops floating', (now) => now.movesSideways || !now.swims),
  ],
  'idle.ride': [RIDE, IDLE_SWIM, SWIM, WALK, change('idle', DISMOUNTS, (now) => !now.isSteered)],
  death: [],
};
