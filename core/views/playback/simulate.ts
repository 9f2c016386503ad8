import { type Affine, IDENTITY, productOf } from '../../base/math/affine';
import { round } from '../../base/math/scalar';
import { type Animation, durationInTicks } from '../../model/animation';
import type { LogEntry } from '../../server/run';
import type { Scenario } from '../../server/scenario';
import { returnsTrue } from '../../server/states';
import { createParticles } from '../particles/create';
import { type ParticleState, snapshot } from '../particles/snapshot';
import type { Preview } from '../preview';
import { createPlayback } from './create';
import type { PlayRequest, View } from './playback';
import { type StandIn, standInsOf } from './source-links';
import { runOf, traceOf } from './traces';

export interface Simulation {
  view: View;
  seed: number;
  /** The ticks to keep; all if absent. */
  at?: ReadonlySet<number>;
}

/** This is the shape that `--json` prints, with the ticks as a list. In a scenario, the first two are null. */
export interface SimulatedRun {
  animation: string | null;
  index: number | null;
  /** Worked out one at a time, since an hour of a large model would not fit in memory. */
  ticks: Iterable<SimulatedTick>;
}

export interface SimulatedTick {
  tick: number;
  /** The base's. */
  animation: string | null;
  frame: number | null;
  action: { animation: string; frame: number } | null;
  /** `from` is null for a frozen pose. `weight` is the base's share. */
  fade: { from: string | null; weight: number } | null;
  /** By their names in the source. There are none while nothing is drawn. */
  bones: Record<string, Affine>;
  particles: ParticleState[];
  // In a scenario only.
  accepted?: boolean[];
  removed?: boolean;
  log?: Pick<LogEntry, 'request' | 'outcome' | 'reason'>[];
}

export function simulateAnimation(preview: Preview, animation: Animation, simulation: Simulation): SimulatedRun {
  const { name, index } = animation;
  const playRequest: PlayRequest = { kind: 'animation', index, looping: false };
  return { animation: name, index, ticks: ticksOf(preview, playRequest, durationInTicks(animation), simulation) };
}

export function simulateScenario(preview: Preview, scenario: Scenario, simulation: Simulation): SimulatedRun {
  const run = runOf(preview, scenario, simulation.seed);
  const logs = Array.from({ length: run.length }, (): LogEntry[] => []);
  for (const entry of run.log) logs[entry.tick]?.push(entry);

  function* withRequests(): Iterable<SimulatedTick> {
    for (const shown of ticksOf(preview, { kind: 'scenario', scenario }, run.length, simulation)) {
      const log = logs[shown.tick]!;
      yield {
        ...shown,
        accepted: log.filter(({ action }) => action?.type === 'play').map(returnsTrue),
        removed: run.at(shown.tick).removed,
        log: log.map(({ request, outcome, reason }) => ({ request, outcome, reason })),
      };
    }
  }
  return { animation: null, index: null, ticks: withRequests() };
}

function* ticksOf(
  preview: Preview,
  playRequest: PlayRequest,
  length: number,
  simulation: Simulation,
): Iterable<SimulatedTick> {
  const { view, seed, at } = simulation;
  const trace = traceOf(preview, playRequest, seed);
  const playback = createPlayback(view, preview, playRequest, seed);
  const particles = createParticles(view, preview, playRequest, { seed });
  const named = namedBones(preview, view);
  for (let tick = 0; tick < length; tick++) {
    // Molang may keep variables from tick to tick, so Blockbench plays the ticks that are left out, too.
    const kept = at?.has(tick) ?? true;
    if (kept || view === 'blockbench') playback.seek(tick);
    if (!kept) continue;
    particles?.seek(tick);
    const { base, action, fade } = trace.at(tick);
    const bones = (playback.visible ? named : []).map(({ name, bone, fromSource }) => [
      name,
      productOf(playback.pose[bone]!, fromSource).map((value) => round(value, 5)),
    ]);
    yield {
      tick,
      animation: base?.animation.name ?? null,
      frame: base?.frame ?? null,
      action: action ? { animation: action.animation.name, frame: action.frame } : null,
      fade: fade ? { from: fade.from?.animation.name ?? null, weight: round(fade.weight, 5) } : null,
      bones: Object.fromEntries(bones),
      particles: particles ? snapshot(particles.world) : [],
    };
  }
}

/** The source's bones, less a root that holds no cubes. */
function namedBones(preview: Preview, view: View): (StandIn & { name: string })[] {
  const standIns = standInsOf(preview);
  return preview.source.bones.flatMap(({ name, cubes }, bone) => {
    const standIn = view === 'blockbench' ? { bone, fromSource: IDENTITY } : standIns.get(bone);
    return standIn && (bone > 0 || cubes.length > 0) ? [{ name, ...standIn }] : [];
  });
}
