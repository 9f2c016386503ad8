import { round } from '../../base/math/scalar';
import { remembered } from '../../base/remember';
import { type Animation, durationInTicks, TICKS_PER_SECOND } from '../../model/animation';
import { meetsThings } from '../../particles/effect/components';
import type { Code } from '../../problems/catalogue';
import { releaseOf } from '../../releases/releases';
import { readImported } from '../../server/effects/imported';
import { heldAnimation, namedKeys, type ModelKey, timelinesOf } from '../../server/effects/keys';
import { PLAIN_GRIP } from '../../views/particles/hand';
import { heldSetup } from '../../views/particles/held-setup';
import { modelSetup } from '../../views/particles/model-setup';
import { animationNamed, servedAnimation } from '../../views/playback/animations';
import { type View, VIEWS } from '../../views/playback/playback';
import type { Preview } from '../../views/preview';
import { type AnimationDriftByTick, type Drift, type Pair, PAIR_VIEWS, PAIRS } from '../drift';
import { gapsBetween, type TracedKey } from './gap';
import { strayEffectKeys } from './strays';
import { type Firing, Tracer, workOf } from './tracer';

export type EffectFigures = Pick<AnimationDriftByTick, 'effectDrift' | 'worstEffect' | 'effectTicks'>;

/** An effect is followed for one length of its animation, and then for this long. */
const AFTER_TICKS = 10 * TICKS_PER_SECOND;
/** One model's keys share this, which takes a few seconds. */
const MOST_WORK = 600_000_000;
/** Less than this many pixels is rounding. */
const ROUNDING = 0.005;

/** By the index of each animation that has particle keys: how far the three views part in where its effects go. */
export function measureEffects(preview: Preview): Map<number, EffectFigures> {
  const keyed = preview.source.animations.filter((animation) => namedKeys(animation).length > 0);
  const timelines = timelinesOf(preview.source, preview.effects);
  const keyCount = [...timelines.values()].reduce((count, keys) => count + keys.length, 0);
  const budget = { perKey: MOST_WORK / keyCount, left: 1.25 * MOST_WORK };
  return new Map(
    keyed.map((animation) => [
      animation.index,
      measureAnimation(preview, animation, timelines.get(animation) ?? [], budget),
    ]),
  );
}

function measureAnimation(
  preview: Preview,
  animation: Animation,
  keys: readonly ModelKey[],
  budget: { perKey: number; left: number },
): EffectFigures {
  const duration = durationInTicks(animation);
  const effort = { ticks: duration + AFTER_TICKS, work: budget.perKey, precision: 0.01 };
  const effectDrift: Drift = { java: null, bedrock: null, editions: null };
  const effectTicks: Record<Pair, number[]> = { java: [], bedrock: [], editions: [] };
  let worst: { pixels: number; key?: ModelKey; held?: boolean } = { pixels: 0 };

  for (const held of keys.length > 0 && budget.left > 0 ? carriersOf(preview, animation) : []) {
    const tracers = VIEWS.map((view) => [view, tracerOf(view, preview, animation, held)] as const);
    const then = held ? 'loop' : endingOf(preview, animation);
    const spent = (): number => workOf(tracers.map(([, tracer]) => tracer));
    keys.forEach((key, index) => {
      if (spent() > budget.left) return;
      // Baking may rename a key's effect or its locator, but it keeps the keys and their order.
      const traced = new Map<View, TracedKey>(
        tracers
          .filter(([, { cues }]) => cues.length === keys.length)
          .map(([view, tracer]) => [view, { tracer, cue: tracer.cues[index]! }]),
      );
      const pairs = PAIRS.filter((pair) => PAIR_VIEWS[pair].every((view) => traced.has(view)));
      const compared = pairs.map((pair) => PAIR_VIEWS[pair]).map(([a, b]) => [traced.get(a)!, traced.get(b)!] as const);
      const gaps = gapsBetween(compared, { tick: key.tick, duration, then }, effort);

      pairs.forEach((pair, i) =>
        gaps[i]!.forEach((gap, since) => {
          if (Number.isNaN(gap)) return;
          const pixels = gap > ROUNDING ? round(gap, 3) : 0;
          if (effectDrift[pair] === null) effectTicks[pair] = new Array<number>(duration).fill(0);
          effectDrift[pair] = Math.max(effectDrift[pair] ?? 0, pixels);
          if (pixels > worst.pixels) worst = { pixels, key, held };
          const tick = then === 'loop' ? (key.tick + since) % duration : key.tick + since;
          if (tick < duration) effectTicks[pair][tick] = Math.max(effectTicks[pair][tick]!, pixels);
        }),
      );
    });
    budget.left -= spent();
  }
  const { key, held = false } = worst;
  const worstEffect = key && {
    effect: key.effect,
    time: key.time,
    held,
    causes: causesOf(preview, animation, key),
  };
  return { effectDrift, worstEffect, effectTicks };
}

/** For each way in which players meet an animation's effects, whether it is in a hand. */
function carriersOf(preview: Preview, animation: Animation): boolean[] {
  const served = servedAnimation(preview, animation.index);
  // Of two with one name the earlier never plays, and a still pose reaches no key.
  if (animationNamed(preview.source, animation.name) !== animation || !served) return [];
  if (durationInTicks(animation) === 0 || durationInTicks(served) === 0) return [];
  const isHeld = preview.effects.itemId !== undefined && heldAnimation(preview.served, preview.effects) === served;
  return !isHeld ? [false] : animation.name === 'held' ? [true] : [true, false];
}

const endingOf = ({ settings }: Preview, animation: Animation): Firing['then'] =>
  releaseOf(settings).states.loopsOnJava(animation) ? 'loop' : animation.loop;

function tracerOf(view: View, preview: Preview, animation: Animation, held: boolean): Tracer {
  if (held) return new Tracer(heldSetup(view, preview, { kind: 'held', ticks: 1, events: [] }, PLAIN_GRIP), 1);
  const setup = modelSetup(view, preview, { kind: 'animation', index: animation.index, looping: false }, 0);
  return new Tracer(setup, durationInTicks(animation));
}

const straysOf = remembered(({ served, effects, settings }: Preview) =>
  strayEffectKeys(served, effects, settings.server),
);

function causesOf(preview: Preview, { name }: Animation, { effect, bindsToActor }: ModelKey): Code[] {
  const strays = straysOf(preview).some(({ animation, key }) => animation.name === name && key.effect === effect);
  const reading = readImported(
    preview.effects.effects.find((each) => each.name === effect)!,
    'bedrock',
  );
  const causes: Code[] = strays ? ['effect-drifts'] : [];
  return !bindsToActor || reading.effect.emitter.inheritsVelocity || reading.notOnJava.some(meetsThings)
    ? [...causes, 'particle-java-unsupported']
    : causes;
}
