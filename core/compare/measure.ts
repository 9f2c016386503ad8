import { WorkBudget } from '../animation/work';
import { round } from '../base/math/scalar';
import { LIMITS } from '../files/limits';
import { FileRefused } from '../files/refusal';
import { type Animation, durationInTicks } from '../model/animation';
import { releaseOf } from '../releases/releases';
import { animationNamed } from '../views/playback/animations';
import type { BlockbenchPlayback } from '../views/playback/blockbench';
import { createPlayback } from '../views/playback/create';
import type { Playback, PlayRequest, View } from '../views/playback/playback';
import type { Preview } from '../views/preview';
import { causesOfSum, findCauses, type Peak } from './causes';
import { culpritFinder } from './culprits';
import { type AnimationDriftByTick, type Pair, PAIR_VIEWS, PAIRS } from './drift';
import { measureEffects } from './effects/measure-effects';
import { DriftGauge } from './gauge';

/** Less than this many pixels is rounding. */
const ROUNDING = 0.005;

/** Plays each animation alone in all three views, and measures how far they part. Throws `FileRefused`. */
export const measureDrift = (preview: Preview): AnimationDriftByTick[] => measureAll(preview);

/**
 * The same with each animation on top of `base`, which loops from its first frame. That is how players see an attack.
 * The base itself plays alone, and so does everything if the model lacks it or the release has no layers.
 */
export const measureDriftOver = (preview: Preview, base: string): AnimationDriftByTick[] =>
  measureOver(preview, base, measureAll(preview));

/** Either of those, with the culprits and the effects' drift. A build has no use for them, so it does not pay for them. */
export function explainDrift(preview: Preview, base?: string): AnimationDriftByTick[] {
  const alone = measureAll(preview, { explains: true });
  const effects = measureEffects(preview);
  return (base ? measureOver(preview, base, alone) : alone).map((bones) => ({ ...bones, ...effects.get(bones.index) }));
}

function measureOver(preview: Preview, base: string, alone: AnimationDriftByTick[]): AnimationDriftByTick[] {
  const under = alone.findLast(({ name }) => name === base);
  if (!under || !releaseOf(preview.settings).states.layered) return alone;
  return measureAll(preview, { base }).map((layered, i) => {
    if (layered.name === base) return alone[i]!;
    const causes = causesOfSum(preview, layered, [alone[i]!, under]);
    const culprits = under.culprits?.concat(alone[i]!.culprits ?? []).filter(({ code }) => causes.includes(code));
    return { ...layered, causes, culprits: culprits?.sort((a, b) => b.pixels - a.pixels) };
  });
}

function measureAll(
  preview: Preview,
  { base, explains }: { base?: string; explains?: boolean } = {},
): AnimationDriftByTick[] {
  const { bones, animations } = preview.source;
  const poses = bones.length * animations.reduce((ticks, animation) => ticks + durationInTicks(animation), 0);
  if (poses > LIMITS.measuredPoses) {
    throw new FileRefused(
      'file-too-large',
      `Its bones times its animations’ ticks come to ${poses}, and drift is measured up to ${LIMITS.measuredPoses}.`,
      'Shorten its longest animations.',
    );
  }
  const gauge = new DriftGauge(preview);
  const budget = new WorkBudget('its drift is not measured');
  const findCulprits = explains ? culpritFinder(preview, gauge) : undefined;
  return animations.map((animation) => measureAnimation(preview, gauge, animation, budget, base, findCulprits));
}

function measureAnimation(
  preview: Preview,
  gauge: DriftGauge,
  animation: Animation,
  budget: WorkBudget,
  base: string | undefined,
  findCulprits: ReturnType<typeof culpritFinder> | undefined,
): AnimationDriftByTick {
  const once = ({ index }: Animation): PlayRequest => ({ kind: 'animation', index, looping: false, base });
  // Of two with one name, players of both editions get the later.
  const played = once(animationNamed(preview.source, animation.name)!);
  const views: Record<View, Playback> = {
    blockbench: createPlayback('blockbench', preview, once(animation)),
    java: createPlayback('java', preview, played),
    bedrock: createPlayback('bedrock', preview, played),
  };
  const pairs = views.bedrock.visible ? PAIRS : (['java'] as const);
  const peaks = pairs.map((pair) => gauge.bones.map((bone): Peak => ({ pair, bone, tick: 0, pixels: 0 })));
  const ticks: Record<Pair, number[]> = { java: [], bedrock: [], editions: [] };

  // A still pose has no ticks, yet Blockbench shows it and the server does not.
  for (let tick = 0; tick < Math.max(1, durationInTicks(animation)); tick++) {
    for (const playback of Object.values(views)) playback.seek(tick);
    budget.spend((views.blockbench as BlockbenchPlayback).work, animation.name);
    pairs.forEach((pair, i) => {
      const [a, b] = PAIR_VIEWS[pair];
      ticks[pair].push(round(raisePeaks(peaks[i]!, gauge, views[a], views[b], tick), 3));
    });
  }

  const drifting = peaks
    .flat()
    .filter(({ pixels }) => pixels > 0)
    .sort((a, b) => b.pixels - a.pixels);
  const [worst] = drifting;
  const largest = (pair: Pair): number | null =>
    ticks[pair].length > 0 ? ticks[pair].reduce((a, b) => Math.max(a, b)) : null;
  const causes = base === undefined ? findCauses(preview, animation, views.blockbench, drifting) : [];
  return {
    name: animation.name,
    index: animation.index,
    drift: { java: largest('java'), bedrock: largest('bedrock'), editions: largest('editions') },
    worst: {
      bone: worst ? preview.source.bones[preview.sourceBones[worst.bone]!]!.name : null,
      tick: worst?.tick ?? 0,
    },
    causes,
    culprits: findCulprits?.({ animation, views, peaks: drifting, causes }),
    ticks,
  };
}

/** Gives the drift in this tick, and notes it for each bone that has not been so far out before. */
function raisePeaks(peaks: Peak[], gauge: DriftGauge, a: Playback, b: Playback, tick: number): number {
  let most = 0;
  for (const peak of peaks) {
    // A drift that raises neither this tick's figure nor this bone's peak need not be measured exactly.
    const negligible = Math.max(ROUNDING, Math.min(most, peak.pixels));
    const pixels = gauge.measure(peak.bone, a, b, negligible);
    if (pixels <= ROUNDING) continue;
    most = Math.max(most, pixels);
    if (pixels <= peak.pixels + 1e-9) continue;
    peak.pixels = pixels;
    peak.tick = tick;
  }
  return most;
}
