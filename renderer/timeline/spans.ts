import type { ServerTick, Trace } from '#core/server/trace';

/** The ticks from `from` up to `to`, in which a lane shows one thing. */
export interface LaneSpan {
  name: string;
  from: number;
  to: number;
}

/** One for each start of an animation in a layer. */
export const layerSpans = (trace: Trace, layer: 'base' | 'action'): LaneSpan[] =>
  spansOf(
    trace,
    (now) => now[layer]?.animation.name,
    (now, before) => now[layer]!.entry === before[layer]!.entry,
  );

/** One for each fade, named after what it starts from. */
export const fadeSpans = (trace: Trace): LaneSpan[] =>
  spansOf(
    trace,
    ({ fade }) => fade && `from ${fade.from?.animation.name ?? 'the last pose'}`,
    (now, before) => now.base?.entry === before.base?.entry,
  );

function spansOf(
  trace: Trace,
  nameOf: (now: ServerTick) => string | undefined,
  goesOn: (now: ServerTick, before: ServerTick) => boolean,
): LaneSpan[] {
  const spans: LaneSpan[] = [];
  for (let tick = 0; tick < trace.length; tick++) {
    const name = nameOf(trace.at(tick));
    const last = spans.at(-1);
    if (name === undefined) continue;
    if (last?.to === tick && goesOn(trace.at(tick), trace.at(tick - 1))) last.to++;
    else spans.push({ name, from: tick, to: tick + 1 });
  }
  return spans;
}
