import { type Affine, anglesOf, columnLength, scale } from '#core/base/math/affine';
import { round } from '#core/base/math/scalar';
import { perAxis, type Vec3 } from '#core/base/math/vector';
import { plain } from '#core/files/text';
import { listed, plural } from '#core/problems/wording';
import type { Outcome } from '#core/server/states';
import type { View } from '#core/views/playback/playback';
import type { SimulatedRun, SimulatedTick, Simulation } from '#core/views/playback/simulate';
import { tableLines } from './table';
import { colour, print, write as writeOut } from './terminal';

const OUTCOME_PAINTS: Record<Outcome, (text: string) => string> = {
  accepted: colour.green,
  queued: colour.cyan,
  swallowed: colour.yellow,
  ignored: colour.yellow,
  refused: colour.red,
};

/** One document on one line, written a tick at a time. */
export function printRunsAsJson(model: string, view: View, runs: readonly SimulatedRun[]): void {
  const write = (text: string): void => writeOut(plain(text));
  const opened = (fields: object, list: string): string => `${JSON.stringify(fields).slice(0, -1)},"${list}":[`;
  write(opened({ model, view }, 'runs'));
  runs.forEach(({ ticks, ...run }, index) => {
    write((index > 0 ? ',' : '') + opened(run, 'ticks'));
    let written = 0;
    for (const tick of ticks) write((written++ > 0 ? ',' : '') + JSON.stringify(tick));
    write(']}');
  });
  print([']}']);
}

/** A summary of each animation, or a scenario's log. Chosen ticks also get a table of their bones. */
export function printRuns(model: string, { view, at }: Simulation, runs: readonly SimulatedRun[]): void {
  print([colour.bold(`${plain(model)}, ${view} view`)]);
  if (runs.length === 0) print(['It has no animations.']);
  for (const { animation, ticks } of runs) {
    if (at) printChosen(animation ?? 'The scenario', ticks);
    else if (animation === null) printScenario(ticks);
    else print([`  ${plain(animation)}: ${summaryOf(ticks)}`]);
  }
  if (!at && runs.length > 0)
    print([colour.dim('Add --at 0,5,9 for the bones in those ticks, or --json for all of them.')]);
}

function printChosen(run: string, ticks: Iterable<SimulatedTick>): void {
  let reached = false;
  for (const tick of ticks) {
    print(['', heading(tick), ...logLines(tick), ...boneLines(tick), ...particleLines(tick)]);
    reached = true;
  }
  if (!reached) print(['', `${plain(run)} ends before the first tick that --at names.`]);
}

function printScenario(ticks: Iterable<SimulatedTick>): void {
  let before: SimulatedTick | undefined;
  for (const tick of ticks) {
    const changed =
      tick.animation !== before?.animation ||
      tick.action?.animation !== before.action?.animation ||
      tick.removed !== before.removed;
    if (changed || tick.log?.length) print([heading(tick), ...logLines(tick)]);
    before = tick;
  }
}

function heading({ tick, animation, frame, action, fade, removed }: SimulatedTick): string {
  const shown = removed ? 'removed' : animation === null ? 'no state' : `${plain(animation)}, frame ${frame}`;
  const fading = fade ? `, fading in from ${fade.from === null ? 'the last pose' : plain(fade.from)}` : '';
  const onTop = action ? `, with ${plain(action.animation)}, frame ${action.frame} on top` : '';
  return `${colour.dim(`Tick ${tick}:`)} ${shown}${fading}${onTop}`;
}

function logLines({ log = [] }: SimulatedTick): string[] {
  return log.map(({ request, outcome, reason = '' }) => {
    const answer = outcome ? `: ${OUTCOME_PAINTS[outcome](outcome)}. ${colour.dim(plain(reason))}` : '';
    return `  ${plain(request)}${answer}`;
  });
}

function summaryOf(ticks: Iterable<SimulatedTick>): string {
  const first = new Map<string, string>();
  const moving = new Set<string>();
  let count = 0;
  for (const { bones } of ticks) {
    for (const [name, matrix] of Object.entries(bones)) {
      if (count === 0) first.set(name, matrix.join());
      else if (first.get(name) !== matrix.join()) moving.add(name);
    }
    count++;
  }
  if (count === 0) return 'a still pose, with no ticks';
  return `${plural(count, 'tick')}, ${moving.size > 0 ? `moving ${plain(listed(moving))}` : 'in which nothing moves'}`;
}

function boneLines({ bones }: SimulatedTick): string[] {
  const header = ['bone', 'pivot (px)', 'rotation (°)', 'scale'].map((text) => ({ text, paint: colour.dim }));
  const rows = Object.entries(bones).map(([name, m]) => {
    const size = perAxis((axis) => columnLength(m, axis));
    const turn = scale([...m] as Affine, ...perAxis((axis) => 1 / (size[axis] || 1)));
    return [plain(name), figures([m[3], m[7], m[11]]), figures(anglesOf(turn)), figures(size)].map((text) => ({
      text,
    }));
  });
  return rows.length > 0 ? tableLines([header, ...rows]).map((line) => `  ${line}`) : [];
}

function particleLines({ particles }: SimulatedTick): string[] {
  const counts = new Map<string, number>();
  for (const { effect } of particles) counts.set(effect, (counts.get(effect) ?? 0) + 1);
  return [...counts].map(([effect, count]) => `  ${plural(count, 'particle')} of ${plain(effect)}`);
}

const figures = (values: Vec3): string => values.map((value) => round(value, 2)).join(', ');
