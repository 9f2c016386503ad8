// What baking cannot know, and so has to fix at one value.
import { round } from '../base/math/scalar';
import { PreviewMolang } from '../blockbench/molang';
import { ifAny, named } from '../checks/check';
import { type Animation, CHANNELS, durationInTicks, type Key } from '../model/animation';
import type { Model } from '../model/model';
import { namesAssigned, namesRead, usesRandom } from '../molang/inspect';
import { hasNamespace } from '../molang/syntax';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';
import { ANIMATION_TIME, keptLive, LIFE_TIME, runsByAge, textsIn } from './live';
import type { BakingRules } from './rules';

const CLOCKS = [ANIMATION_TIME, LIFE_TIME];
const ALWAYS_KNOWN = ['query.delta_time', 'this'];

export function assumedValues(model: Model, rules: BakingRules): Problem[] {
  const assumed = new Set<string>();
  const places = model.animations.flatMap((animation) => {
    const sources = sourcesOf(animation);
    if (sources.length === 0) return [];
    const live = new Set<Source['keys']>(keptLive(model, animation, rules).map(({ authored }) => authored));
    const stands = durationInTicks(animation) === 0;
    // An animation of no length is baked as one pose, so its clock stands still.
    const inBaked = assumptionFinder(model, animation, sources, stands ? [] : CLOCKS);
    const running = rules.liveQueries.filter((name) => name !== ANIMATION_TIME || !stands || runsByAge(animation));
    const inLive = live.size > 0 ? assumptionFinder(model, animation, sources, running) : inBaked;
    return sources.flatMap(({ texts, keys, ...place }): Place[] => {
      const found = [...new Set(texts.flatMap(live.has(keys) ? inLive : inBaked))];
      for (const assumption of found) assumed.add(assumption);
      return found.length > 0 ? [{ animation: animation.name, ...place, detail: found.join(', ') }] : [];
    });
  });
  return ifAny(places, () =>
    problem('bake-value-assumed', model.file, {
      message: `Baking took ${listed(assumed)}, so players see ${named('animation', places)} the same way whatever happens in the game.`,
      fix: 'To bake another value, set it under Variable Placeholders in Blockbench. To react to the game, make several animations and choose among them in a script.',
    }),
  );
}

type Source = Place & { texts: string[]; keys?: readonly Key[] };

function sourcesOf({ tracks, blendWeight }: Animation): Source[] {
  const sources: Source[] = [];
  for (const { name: bone, keys: byChannel } of tracks) {
    for (const channel of CHANNELS) {
      const keys = byChannel[channel];
      if (textsIn(keys).length === 0) continue;
      for (const key of keys) sources.push({ bone, channel, time: key.time, texts: textsIn([key]), keys });
    }
  }
  return blendWeight ? [...sources, { texts: [blendWeight] }] : sources;
}

/** Gives what an expression leaves to the game, such as `query.ground_speed as 0`. */
function assumptionFinder(
  model: Model,
  animation: Animation,
  sources: Source[],
  answered: readonly string[],
): (text: string) => string[] {
  const molang = new PreviewMolang(model);
  molang.setTime(0);
  const scripts = animation.otherEffectKeys.filter(({ channel }) => channel === 'timeline').map(({ text }) => text);
  const texts = new Set([...scripts, ...sources.flatMap((source) => source.texts)]);
  const known = new Set([...ALWAYS_KNOWN, ...answered, ...[...texts].flatMap(namesAssigned)]);
  const byText = new Map(
    [...texts].map((text) => {
      const unknown = namesRead(text).filter((name) => hasNamespace(name) && !known.has(name));
      const values = unknown.map((name) => `${name} as ${round(molang.compile(name).evaluate())}`);
      return [text, usesRandom(text) ? [...values, 'one draw of each random number'] : values];
    }),
  );
  return (text) => byText.get(text)!;
}
