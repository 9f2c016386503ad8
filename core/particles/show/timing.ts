// When keys fire, in each edition.
import type { Animation } from '../../model/animation';
import type { Trace } from '../../server/trace';
import type { Cue } from '../engine/world';
import { type Cast, NO_CUES } from './cast';

/** What happens to a model's effects in one tick. */
export interface Beat {
  cues: readonly Cue[];
  /** True when the animation has stopped, changed or started again since the last tick. */
  interrupts: boolean;
  isPaused: boolean;
  isRemoved: boolean;
}

/** Is asked for each tick in turn, from 0. It gives the same object each time. */
export type Timing = (tick: number) => Beat;

const blankBeat = (): Beat => ({ cues: NO_CUES, interrupts: false, isPaused: false, isRemoved: false });

/** Keys fire as the server's animation reaches them. `nameOf` gives the cast's name for that animation. */
export function followTrace<Timeline>(
  trace: Trace,
  cast: Cast<Timeline>,
  pausesUnseen: boolean,
  nameOf = (animation: Animation): Timeline | undefined => animation as Timeline,
): Timing {
  const beat = blankBeat();
  return (tick) => {
    const { animation, frame, advanced, entry, viewers, removed } = trace.at(tick);
    beat.cues = animation && advanced ? cast.cuesAt(nameOf(animation), frame) : NO_CUES;
    beat.interrupts = tick > 0 && entry !== trace.at(tick - 1).entry;
    beat.isPaused = pausesUnseen && viewers === 0;
    beat.isRemoved = removed;
    return beat;
  };
}

/** A client keeps its own time from when a controller enters `play`. `loops` gives the ticks of those that repeat. */
export function followControllers(trace: Trace, cast: Cast<string>, loops: ReadonlyMap<string, number>): Timing {
  const beat = blankBeat();
  let enteredAt = 0;
  return (tick) => {
    const { bedrockAnimation, removed } = trace.at(tick);
    const name = bedrockAnimation?.name;
    beat.interrupts = tick === 0 || name !== trace.at(tick - 1).bedrockAnimation?.name;
    if (beat.interrupts) enteredAt = tick;
    const period = name === undefined ? undefined : loops.get(name);
    beat.cues = cast.cuesAt(name, period ? (tick - enteredAt) % period : tick - enteredAt);
    beat.isRemoved = removed;
    return beat;
  };
}
