// When keys fire, in each edition.
import type { Animation } from '../../model/animation';
import type { Cue } from '../../particles/engine/world';
import type { Playing, Trace } from '../../server/trace';
import { type KeyBindings, NO_CUES } from './key-bindings';

/** What happens to a model's effects in one tick. */
export interface TickEvents {
  cues: readonly Cue[];
  /** True when an animation has stopped, changed or started again since the last tick. */
  interrupts: boolean;
  /** When it interrupts, the keys of the animations that play on. */
  spared: readonly Cue[];
  isPaused: boolean;
  isRemoved: boolean;
}

/** Is asked for each tick in turn, from 0. It gives the same object each time. */
export type Timing = (tick: number) => TickEvents;

const noEvents = (): TickEvents => ({
  cues: NO_CUES,
  interrupts: false,
  spared: NO_CUES,
  isPaused: false,
  isRemoved: false,
});

/** Keys fire as the server's animation reaches them. `nameOf` gives that animation's name in the bindings. */
export function followTrace<Timeline>(
  trace: Trace,
  bindings: KeyBindings<Timeline>,
  pausesUnseen: boolean,
  nameOf = (animation: Animation): Timeline | undefined => animation as Timeline,
): Timing {
  const events = noEvents();
  const cuesOf = (playing: Playing | undefined): readonly Cue[] =>
    playing?.advanced ? bindings.cuesAt(nameOf(playing.animation), playing.frame) : NO_CUES;
  return (tick) => {
    const { base, action, viewers, removed } = trace.at(tick);
    const before = trace.at(Math.max(0, tick - 1));
    events.cues = joined(cuesOf(base), cuesOf(action));
    events.interrupts = hasEnded(before.base, base) || hasEnded(before.action, action);
    if (events.interrupts) {
      const going = [before.base, before.action].filter(
        (playing, layer) => playing && !hasEnded(playing, layer ? action : base),
      );
      events.spared = going.flatMap((playing) => bindings.cuesOf(nameOf(playing!.animation)));
    }
    events.isPaused = pausesUnseen && viewers === 0;
    events.isRemoved = removed;
    return events;
  };
}

const hasEnded = (before?: Playing, now?: Playing): boolean => before !== undefined && before.entry !== now?.entry;

const joined = (a: readonly Cue[], b: readonly Cue[]): readonly Cue[] =>
  a.length === 0 ? b : b.length === 0 ? a : [...a, ...b];

/** A client keeps its own time from when a controller enters `play`. `loops` gives the ticks of those that repeat. */
export function followControllers(
  trace: Trace,
  bindings: KeyBindings<string>,
  loops: ReadonlyMap<string, number>,
): Timing {
  const events = noEvents();
  const enteredAt = new Map<string, number>();
  return (tick) => {
    const { flags, removed } = trace.at(tick);
    const before = tick > 0 ? trace.at(tick - 1).flags : undefined;
    events.cues = NO_CUES;
    events.interrupts = false;
    for (const name of before ?? flags) if (!flags.includes(name)) events.interrupts = true;
    if (events.interrupts) events.spared = flags.flatMap((name) => bindings.cuesOf(name));
    for (const name of flags) {
      if (!before?.includes(name)) enteredAt.set(name, tick);
      const played = tick - enteredAt.get(name)!;
      events.cues = joined(events.cues, bindings.cuesAt(name, played % (loops.get(name) || Infinity)));
    }
    events.isRemoved = removed;
    return events;
  };
}
