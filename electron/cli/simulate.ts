import { basename, dirname } from 'node:path';
import { readDataText } from '#core/checks/data-files';
import { FileRefused } from '#core/files/refusal';
import type { Animation } from '#core/model/animation';
import { hasTexture } from '#core/model/faces';
import { listed, naming, plural, quote } from '#core/problems/wording';
import { namedKeys } from '#core/server/effects/keys';
import { readScenario } from '#core/server/read-scenario';
import type { Scenario } from '#core/server/scenario';
import type { View } from '#core/views/playback/playback';
import { simulateAnimation, type SimulatedRun, simulateScenario } from '#core/views/playback/simulate';
import type { Preview } from '#core/views/preview';
import { allowedFoldersOf, realPathOf } from '../workspace/disk/bounds';
import { diskFiles } from '../workspace/disk/files';
import { CannotRun } from '../workspace/failure';
import { previewLoneModel } from '../workspace/project/lone-model';
import { releaseLine } from './print/release';
import { printRuns, printRunsAsJson } from './print/simulation';
import { print, printError } from './print/terminal';

export interface SimulateFlags {
  view: View;
  animation?: string[];
  at?: string;
  scenario?: string;
  seed: string;
  release?: string;
  bake?: boolean;
  compact?: boolean;
  allowPath?: string[];
  json?: boolean;
}

export function simulate(model: string, flags: SimulateFlags): void {
  const { view, release, bake, compact, allowPath = [] } = flags;
  if (!/^-?\d{1,15}$/.test(flags.seed)) throw new CannotRun(`--seed takes a whole number, not ${quote(flags.seed)}.`);
  const simulation = { view, seed: Number(flags.seed), at: flags.at === undefined ? undefined : ticksIn(flags.at) };
  const scenario = flags.scenario === undefined ? undefined : scenarioIn(flags.scenario);
  const preview = previewLoneModel(model, { release, bake, compact, allowedPaths: allowPath });
  const runs: SimulatedRun[] = scenario
    ? [simulateScenario(preview, scenario, simulation)]
    : chosenAnimations(preview, flags.animation).map((animation) => simulateAnimation(preview, animation, simulation));

  const { id } = preview.source;
  if (view === 'bedrock' && !hasTexture(preview.served)) printError(`${id} has no texture, so Bedrock shows nothing.`);
  const silent = silentEffects(preview, view);
  if (silent.length > 0)
    printError(`This view does not play the ${naming('effect', silent)}. "diptych check" says why.`);
  if (scenario) warnOfLateEvents(scenario);
  if (flags.json) return printRunsAsJson(id, view, runs);
  printRuns(id, simulation, runs);
  print([releaseLine(preview.settings)]);
}

function silentEffects({ source, effects, settings }: Preview, view: View): string[] {
  if (!settings.server.particleEffectsEnabled) return [];
  const playing = new Set(
    effects.effects.flatMap(({ name, runsOnJava }) => (runsOnJava || view !== 'java' ? name : [])),
  );
  return source.animations.flatMap(namedKeys).flatMap(({ effect }) => (playing.has(effect) ? [] : effect));
}

function warnOfLateEvents({ ticks, events }: Scenario): void {
  const late = events.filter(({ tick }) => tick >= ticks).length;
  if (late > 0)
    printError(
      `The scenario’s last tick is ${ticks - 1}, which leaves out ${plural(late, 'event')}. Raise its "ticks".`,
    );
}

function ticksIn(list: string): Set<number> {
  const ticks = list.split(',').map((tick) => tick.trim());
  if (ticks.every((tick) => /^\d+$/.test(tick))) return new Set(ticks.map(Number));
  throw new CannotRun(`--at takes whole ticks with commas between, such as 0,5,9, not ${quote(list)}.`);
}

function chosenAnimations({ source }: Preview, names: readonly string[] | undefined): Animation[] {
  const all = source.animations.map(({ name }) => name);
  const unknown = names?.find((name) => !all.includes(name));
  if (unknown === undefined) return source.animations.filter(({ name }) => names?.includes(name) ?? true);
  throw new CannotRun(
    `${source.id} has no animation ${quote(unknown)}. It has ${listed(all.map(quote), 8) || 'none'}.`,
  );
}

function scenarioIn(path: string): Scenario {
  const { scenario, problems } = readScenario(path, textAt(path));
  const error = problems.find(({ severity }) => severity === 'error');
  if (!error) return scenario;
  const { line, column } = error.places[0] ?? {};
  throw new CannotRun(`${[path, line, column].filter(Boolean).join(':')}: ${error.message} ${error.fix}`);
}

function textAt(path: string): string {
  const real = realPathOf(path);
  try {
    const text = readDataText(diskFiles(allowedFoldersOf(dirname(real))), basename(real));
    if (text === undefined) throw new CannotRun(`Cannot open ${path}: there is no such file.`);
    return text;
  } catch (error) {
    throw error instanceof FileRefused ? new CannotRun(`Cannot read ${path}. ${error.message}`) : error;
  }
}
