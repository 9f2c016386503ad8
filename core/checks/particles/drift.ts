import { strayEffectKeys } from '../../compare/effects/strays';
import type { Model } from '../../model/model';
import { meetsThings } from '../../particles/effect/components';
import { type Problem, problem } from '../../problems/problem';
import { naming } from '../../problems/wording';
import { type ModelEffects, readImported } from '../../server/effects/imported';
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
    : 'The server does not run all of the Molang, the shape or the motion that places the particles.';
  const isOwnPack = server.pack === 'own';
  return [
    problem('effect-drifts', model.file, {
      message: `Java sends the ${naming('effect', names)} another way than Blockbench and Bedrock do. ${why} No game client has confirmed this.${leftApart(names, effects)}`,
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

/** Mending an effect's axes must not pass for making the editions agree. */
function leftApart(names: readonly string[], { effects }: ModelEffects): string {
  const meeting = effects
    .filter((effect) => names.includes(effect.name) && readImported(effect, 'bedrock').notOnJava.some(meetsThings))
    .map(({ name }) => name);
  return meeting.length > 0
    ? ` Even baked, the editions part where the particles of the ${naming('effect', meeting)} meet the ground, a block or a kill plane, since Java’s go straight on.`
    : '';
}
