import { type Animation, durationInTicks } from '../model/animation';

/** What the server does with a model, tick by tick. It drives all three views and the particles. */
export interface Trace {
  /** The number of ticks in one run through. */
  readonly length: number;
  /** Takes any whole tick. Past the end, the trace repeats or its last tick stands. Allocates nothing. */
  at(tick: number): ServerTick;
}

export interface ServerTick extends Stance {
  /** The animation of the current state. Absent with no state. */
  animation?: Animation;
  frame: number;
  /** True when the animation reached `frame` in this tick, so its keys fire. False while a last frame stands. */
  advanced: boolean;
  /** Changes whenever an animation starts, starts again or stops. A loop does not change it. */
  entry: number;
  /** The frame that Java's bones are in. It outlasts its state while nothing else moves them. */
  posed?: { animation: Animation; frame: number };
  /** The animation whose property bit is set for Bedrock players. */
  bedrockAnimation?: Animation;
  /** How many Java players can see the model. */
  viewers: number;
  removed: boolean;
}

/** How the model as a whole stands. Angles are the game's, in degrees: yaw turns it to its right, pitch looks down. */
export interface Stance {
  scale: number;
  bodyYaw: number;
  headYaw: number;
  headPitch: number;
}

export const UPRIGHT: Readonly<Stance> = { scale: 1, bodyYaw: 0, headYaw: 0, headPitch: 0 };

const AT_REST: ServerTick = { ...UPRIGHT, frame: 0, advanced: false, entry: 0, viewers: 1, removed: false };

/**
 * One animation from its start, with no state machine. Without one, the model is at rest.
 * Given a `period` longer than the animation, its last frame stands until then.
 */
export function traceAlone(animation: Animation | undefined, looping: boolean, period?: number): Trace {
  if (!animation) return { length: 0, at: () => AT_REST };
  const duration = durationInTicks(animation);
  const length = period ?? duration;
  const still: ServerTick = { ...AT_REST, animation, bedrockAnimation: animation };
  const ticks = Array.from({ length: duration }, (_, frame) => ({
    ...still,
    frame,
    advanced: true,
    posed: { animation, frame },
  }));
  const end = { ...(ticks.at(-1) ?? still), advanced: false };
  return { length, at: (tick) => ticks[looping && length > 0 ? tick % length : tick] ?? end };
}
