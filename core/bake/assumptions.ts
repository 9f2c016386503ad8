// What baking cannot know, and so has to fix at one value.
import { round } from '../base/math/scalar';
import { PreviewMolang } from '../blockbench/molang';
import { ifAny, named } from '../checks/check';
import { type Animation, CHANNELS, durationInTicks } from '../model/animation';
import type { Model } from '../model/model';
import { namesAssigned, namesRead, usesRandom } from '../molang/inspect';
import { hasNamespace } from '../molang/syntax';
import { type Place, type Problem, problem } from '../problems/problem';
import { listed } from '../problems/wording';

const CLOCKS = ['query.anim_time', 'query.life_time'];
const ALWAYS_KNOWN = ['query.delta_time', 'this'];

export function assumedValues(model: Model): Problem[] {
  const assumed = new Set<string>();
  const places = model.animations.flatMap((animation) => {
    const assumptionsIn = assumptionFinder(model, animation);
    return sourcesOf(animation).flatMap(({ texts, ...place }): Place[] => {
      const found = [...new Set(texts.flatMap(assumptionsIn))];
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

type Source = Place & { texts: string[] };

function sourcesOf({ tracks, blendWeight }: Animation): Source[] {
  const keys = tracks.flatMap(({ name: bone, keys: byChannel }) =>
    CHANNELS.flatMap((channel) =>
      byChannel[channel].map(({ time, pre, post = [] }) => {
        const texts = [...pre, ...post].filter((value): value is string => typeof value === 'string' && value !== '');
        return { bone, channel, time, texts };
      }),
    ),
  );
  return [...keys, { texts: blendWeight ? [blendWeight] : [] }];
}

/** Gives what an expression leaves to the game, such as `query.ground_speed as 0`. */
function assumptionFinder(model: Model, animation: Animation): (text: string) => string[] {
  const molang = new PreviewMolang(model);
  molang.setTime(0);
  const scripts = animation.otherEffectKeys.filter(({ channel }) => channel === 'timeline').map(({ text }) => text);
  const texts = new Set([...scripts, ...sourcesOf(animation).flatMap((source) => source.texts)]);
  // An animation of no length is baked as one pose, so its clock stands still.
  const known = new Set([
    ...ALWAYS_KNOWN,
    ...(durationInTicks(animation) > 0 ? CLOCKS : []),
    ...[...texts].flatMap(namesAssigned),
  ]);
  const byText = new Map(
    [...texts].map((text) => {
      const unknown = namesRead(text).filter((name) => hasNamespace(name) && !known.has(name));
      const values = unknown.map((name) => `${name} as ${round(molang.compile(name).evaluate())}`);
      return [text, usesRandom(text) ? [...values, 'one draw of each random number'] : values];
    }),
  );
  return (text) => byText.get(text)!;
}
