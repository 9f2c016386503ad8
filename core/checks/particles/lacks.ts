// What Java leaves out of an effect, and what baking can give it instead.
import type { ParticleKey } from '../../model/animation';
import { meetsThings } from '../../particles/effect/components';
import { CALLS_FOR } from '../../particles/effect/near-equals';
import { type Problem, problem } from '../../problems/problem';
import { listed, quote } from '../../problems/wording';
import type { InspectedEffect } from '../../server/effects/import';
import { droppedOnJava } from '../../server/effects/imported';
import { isChosen } from '../../settings/near-equals';
import type { PreparedEffects } from './check-effects';
import { placeOfComponent, placesIn } from './places';

export function lackProblems(prepared: PreparedEffects): Problem[] {
  const played = prepared.inspected.filter(({ imported }) => imported.runsOnJava);
  return played.flatMap((effect) =>
    [unsupportedComponents, inheritedVelocity, unboundKeys, lostFade].flatMap((check) => check(effect, prepared) ?? []),
  );
}

/** With baking on, these checks see the copies, and so find only what it has left. */
const couldBake = ({ baking, server }: PreparedEffects): boolean => !baking.bake && server.pack !== 'own';

function unsupportedComponents({ imported, reading }: InspectedEffect, prepared: PreparedEffects): Problem | undefined {
  const dropped = droppedOnJava(imported, reading);
  if (dropped.length === 0) return undefined;
  const isBaked = (name: string): boolean =>
    name === 'particle_motion_parametric' ||
    (name === 'emitter_shape_entity_aabb' && isChosen('box', imported.file, prepared.baking));
  const isCured = couldBake(prepared) && dropped.every(isBaked);
  const passing = dropped.some(meetsThings)
    ? ' Baked or not, its particles go straight on where Bedrock’s bounce, stop or vanish.'
    : '';
  return problem('particle-java-unsupported', prepared.model.file, {
    message: `On Java, ${quote(imported.name)} plays without ${listed(dropped, 12)}.${passing}`,
    fix: isCured
      ? 'Bake the model, which gives Java a copy of the effect that does the same with other components.'
      : 'Compare the two editions, and do without these components if they must match.',
    ...(isCured && { baking: 'available' }),
    serverLog: `… uses ${dropped.join(', ')}, which Java players do not see yet`,
    places: placesIn(
      imported,
      dropped.map((name) => ({ path: reading.componentPaths.get(name)!, detail: name })),
    ),
  });
}

function inheritedVelocity(effect: InspectedEffect, { model }: PreparedEffects): Problem | undefined {
  if (!effect.reading.effect.emitter.inheritsVelocity) return undefined;
  return problem('particle-java-unsupported', model.file, {
    message: `On Java, the particles of ${quote(effect.imported.name)} do not start with their emitter’s speed, baked or not.`,
    fix: 'Turn off the local velocity if the editions must match.',
    places: [placeOfComponent(effect, 'emitter_local_space')],
  });
}

function unboundKeys({ imported: { name } }: InspectedEffect, { model, keys }: PreparedEffects): Problem | undefined {
  const unbound = keys.filter(({ effect, bindsToActor }) => effect === name && !bindsToActor);
  if (unbound.length === 0) return undefined;
  return problem('particle-java-unsupported', model.file, {
    message: `On Java, ${quote(name)} follows the model, baked or not. On Bedrock it stays where it started, since its key has "Bind to actor" off.`,
    fix: 'Turn "Bind to actor" on for the key, in Blockbench, if the editions must match.',
    places: unbound.map(({ place }) => ({ ...place, detail: 'bind_to_actor' })),
  });
}

function lostFade(effect: InspectedEffect, prepared: PreparedEffects): Problem | undefined {
  const { name, file } = effect.imported;
  const shrinks = ({ effect: keyed, forJava }: ParticleKey): boolean =>
    keyed === name && forJava?.nearEquals.includes('shrink') === true;
  if (!CALLS_FOR.shrink(effect.reading.effect) || prepared.keys.some(shrinks)) return undefined;
  const isWanted = isChosen('shrink', file, prepared.baking);
  const isCured = isWanted && couldBake(prepared);
  const byHand = 'Make the particles shrink as well as fade.';
  return problem('particle-fade-lost', prepared.model.file, {
    message: `Java has no alpha, so the particles of ${quote(name)} stay solid there while they fade on Bedrock.`,
    fix: isCured
      ? 'Bake the model. The settings already have it shrink on Java instead.'
      : isWanted || prepared.server.pack === 'own'
        ? byHand
        : `${byHand} Or choose a shrink, which baking then gives to Java alone.`,
    ...(isCured && { baking: 'available' }),
    places: [placeOfComponent(effect, 'particle_appearance_tinting')],
  });
}
