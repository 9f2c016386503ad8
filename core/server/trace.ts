import { type Animation, durationInTicks } from '../model/animation';

/** What the server does with a model, tick by tick. It drives all three views and the particles. */
export interface Trace {
  /** The number of ticks in one run through. */
  readonly length: number;
  /** Takes any whole tick. Past the end, the trace repeats or its last tick stands. Allocates nothing. */
  at(tick: number): ServerTick;
}

/** An animation at one of its frames. */
export interface Playing {
  animation: Animation;
  frame: number;
  /** True when the animation reached `frame` in this tick, so its keys fire. False while a last frame stands. */
  advanced: boolean;
  /** Differs for each start of an animation. A loop does not change it. */
  entry: number;
}

/** The base, on its way in. */
export interface Fade {
  /** The old base, which keeps advancing. Without it, the fade starts from a frozen pose. */
  from?: Playing;
  /** Only in the first tick of a fade from a frozen pose: which of the last tick's poses that is. */
  freezes?: 'base' | 'whole';
  /** The new base's share. It reaches 1 in the fade's last tick. */
  weight: number;
}

/** What the state machine shows in one tick. */
export interface AnimationLayers {
  /** The state's animation, or a custom one that has taken over. */
  base?: Playing;
  /** Lies on top of the base. */
  action?: Playing;
  fade?: Fade;
  /** A frame that Java's bones are left in, without its IK, where a release does not put them back at rest. */
  lingering?: Playing;
  /** The Bedrock flags that are set, by name: those of animations, and each `hideFlag`. */
  flags: readonly string[];
}

/** What the Molang in a key can ask about the entity. */
export interface EntityQueries {
  isMoving: boolean;
  /** The sum of its horizontal speeds so far, in blocks. */
  distanceMoved: number;
  /** The ticks that ran before this one. */
  lifeTicks: number;
}

export interface ServerTick extends Stance, AnimationLayers, EntityQueries {
  /** The names of the bones that a plugin has hidden, in lower case. */
  hidden: readonly string[];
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

/** The flag that hides a bone on Bedrock. A pack has one for only a few names. */
export const hideFlag = (bone: string): string => `freeminecraftmodels_hide_${bone}`;

const AT_REST: ServerTick = {
  ...UPRIGHT,
  flags: [],
  hidden: [],
  isMoving: false,
  distanceMoved: 0,
  lifeTicks: 0,
  viewers: 1,
  removed: false,
};

/** The tick that stands once a trace has ended. */
export const standingStill = (last: ServerTick): ServerTick => ({
  ...last,
  base: last.base && { ...last.base, advanced: false },
  action: last.action && { ...last.action, advanced: false },
  fade: last.fade && { ...last.fade, freezes: undefined },
});

/** A still pose has no frame to reach, and counts as being at frame 0. */
export function playingAt(animation: Animation, counter: number, loops: boolean, entry: number): Playing {
  const duration = durationInTicks(animation);
  if (duration === 0) return { animation, frame: 0, advanced: false, entry };
  const frame = loops ? counter % duration : Math.min(counter, duration - 1);
  return { animation, frame, advanced: loops || counter < duration, entry };
}

/**
 * One animation from its start, with no state machine. Without one, the model is at rest.
 * Given a `period` longer than the animation, its last frame stands until then.
 * Given one to go `under` it, that loops as the base, and the animation is the action.
 */
export function traceAlone(
  animation: Animation | undefined,
  looping: boolean,
  period?: number,
  under?: Animation,
): Trace {
  if (!animation) return { length: 0, at: () => AT_REST };
  const duration = durationInTicks(animation);
  const length = period ?? duration;
  const flags = under ? [under.name, animation.name] : [animation.name];
  const ticks = Array.from({ length: Math.max(1, duration, length) }, (_, tick): ServerTick => {
    const playing = playingAt(animation, tick, false, 0);
    const layers = under ? { base: playingAt(under, tick, true, 1), action: playing } : { base: playing };
    return { ...AT_REST, ...layers, flags, lifeTicks: tick };
  });
  const end = standingStill(ticks.at(-1)!);
  return { length, at: (tick) => ticks[looping && length > 0 ? tick % length : tick] ?? end };
}
