import { strayEffectKeys } from '../../compare/effects/strays';
import type { Model } from '../../model/model';
import { type Problem, problem } from '../../problems/problem';
import { naming } from '../../problems/wording';
import type { ModelEffects } from '../../server/effects/imported';
import type { ServerSettings } from '../../settings/settings';

const BY_HAND = 'Without a locator and in world space, both editions take the same axes.';

export const DRIFT_FIXES = {
  bake: `Bake the model, which gives Java a copy of the effect that plays as Blockbench does. ${BY_HAND}`,
  ownPack: `The server’s own pack gives both editions one file, so baking leaves it alone. Use Diptych’s pack and bake, or change the effect. ${BY_HAND}`,
  leftByBaking: `Baking could not make a copy that Java plays alike. Compare the panes, and simplify the effect’s Molang or its shape. ${BY_HAND}`,
};

/** Judges the files that the server gets for Java players. */
export function driftingEffects(model: Model, effects: ModelEffects, server: ServerSettings): Problem[] {
  const strays = strayEffectKeys(model, effects, server);
  if (strays.length === 0) return [];
  const names = strays.map(({ key }) => key.effect);
  const why = strays.some(({ signsDiffer }) => signsDiffer)
    ? 'On a locator, or with only its position local, the server takes some of an effect’s axes the other way round.'
    : 'The server does not run all of the Molang or the motion that places the particles.';
  const isOwnPack = server.pack === 'own';
  return [
    problem('effect-drifts', model.file, {
      message: `Java sends the ${naming('effect', names)} another way than Blockbench and Bedrock do. ${why} No game client has confirmed this.`,
      fix: isOwnPack ? DRIFT_FIXES.ownPack : DRIFT_FIXES.bake,
      baking: isOwnPack ? undefined : 'available',
      places: strays.map(({ animation, key: { effect, time, locator } }) => ({
        animation: animation.name,
        effect,
        time,
        detail: locator ? `on ${locator}` : undefined,
      })),
    }),
  ];
}
