// When keys fire, in each edition.
import type { Animation } from '../../model/animation';
import type { Cue } from '../../particles/engine/world';
import type { Trace } from '../../server/trace';
import { type KeyBindings, NO_CUES } from './key-bindings';

/** What happens to a model's effects in one tick. */
export interface TickEvents {
  cues: readonly Cue[];
  /** True when the animation has stopped, changed or started again since the last tick. */
  interrupts: boolean;
  isPaused: boolean;
  isRemoved: boolean;
}

/** Is asked for each tick in turn, from 0. It gives the same object each time. */
export type Timing = (tick: number) => TickEvents;

const noEvents = (): TickEvents => ({ cues: NO_CUES, interrupts: false, isPaused: false, isRemoved: false });

/** Keys fire as the server's animation reaches them. `nameOf` gives the cast's name for that animation. */
export function followTrace<Timeline>(
  trace: Trace,
  bindings: KeyBindings<Timeline>,
  pausesUnseen: boolean,
  nameOf = (animation: Animation): Timeline | undefined => animation as Timeline,
): Timing {
  const events = noEvents();
  return (tick) => {
    const { animation, frame, advanced, entry, viewers, removed } = trace.at(tick);
    events.cues = animation && advanced ? bindings.cuesAt(nameOf(animation), frame) : NO_CUES;
    events.interrupts = tick > 0 && entry !== trace.at(tick - 1).entry;
    events.isPaused = pausesUnseen && viewers === 0;
    events.isRemoved = removed;
    return events;
  };
}

/** A client keeps its own time from when a controller enters `play`. `loops` gives the ticks of those that repeat. */
export function followControllers(
  trace: Trace,
  bindings: KeyBindings<string>,
  loops: ReadonlyMap<string, number>,
): Timing {
  const events = noEvents();
  let enteredAt = 0;
  return (tick) => {
    const { bedrockAnimation, removed } = trace.at(tick);
    const name = bedrockAnimation?.name;
    events.interrupts = tick === 0 || name !== trace.at(tick - 1).bedrockAnimation?.name;
    if (events.interrupts) enteredAt = tick;
    const period = name === undefined ? undefined : loops.get(name);
    events.cues = bindings.cuesAt(name, period ? (tick - enteredAt) % period : tick - enteredAt);
    events.isRemoved = removed;
    return events;
  };
}
