// Particle keys that will not play as their author meant.
import { positionAt } from '../../files/text';
import { forBedrock } from '../../molang/for-bedrock';
import { molangFault } from '../../molang/inspect';
import { type Problem, problem } from '../../problems/problem';
import { naming } from '../../problems/wording';
import { locatorsOf } from '../../server/effects/keys';
import { releaseOf } from '../../releases/releases';
import type { PreparedEffects } from './check-effects';
import { describeFault } from './places';
import { unknownQueryProblem } from './queries';

export function keyProblems(prepared: PreparedEffects): Problem[] {
  return [missingLocators, brokenScripts, refusedScripts, unknownQueries, neverPlays].flatMap(
    (check) => check(prepared) ?? [],
  );
}

function missingLocators({ model, keys }: PreparedEffects): Problem | undefined {
  const locators = locatorsOf(model);
  const lost = keys.filter(({ locator }) => locator !== '' && !locators.has(locator));
  if (!lost[0]) return undefined;
  const names = lost.map(({ locator }) => locator);
  return problem('particle-locator-missing', model.file, {
    message: `Particle keys follow the ${naming('locator', names)}, which the model does not have, so their effects play at its origin.`,
    fix: 'Add the locator to a bone, or choose another on the key.',
    serverLog: `… follows locator '${lost[0].locator}', which the model does not have`,
    places: lost.map(({ place, locator }) => ({ ...place, detail: locator })),
  });
}

function brokenScripts({ model, keys }: PreparedEffects): Problem | undefined {
  const places = keys.flatMap(({ script, place }) => {
    const { fault } = forBedrock(script, 'script');
    return fault
      ? { ...place, ...positionAt(script, fault.offset), detail: describeFault({ source: script, ...fault }) }
      : [];
  });
  if (!places[0]) return undefined;
  return problem('molang-syntax', model.file, {
    message: `A particle key’s script has a mistake in ${places[0].detail}. The effect plays without the script.`,
    fix: 'Correct the script on the key, in Blockbench.',
    places,
  });
}

function refusedScripts({ model, keys }: PreparedEffects): Problem | undefined {
  const places = keys.flatMap(({ script, place }) => {
    const fault = !forBedrock(script, 'script').fault && molangFault(script, 'server');
    return fault ? { ...place, detail: describeFault({ source: script, ...fault }) } : [];
  });
  if (!places[0]) return undefined;
  return problem('particle-java-rejected', model.file, {
    message: `On Java an effect plays without its key’s script, because of ${places[0].detail}.`,
    fix: 'Rewrite the script with plain assignments, "?:" and the basic math functions.',
    places,
  });
}

function unknownQueries({ model, keys }: PreparedEffects): Problem | undefined {
  const places = keys.flatMap(({ script, place }) =>
    forBedrock(script, 'script').unknownQueries.map(({ name, offset }) => ({
      ...place,
      ...positionAt(script, offset),
      detail: name,
    })),
  );
  return unknownQueryProblem(model, 'A particle key’s script', places);
}

function neverPlays({ model, keys, itemId, server }: PreparedEffects): Problem | undefined {
  const animations = keys.map(({ place }) => place.animation);
  const { loops, layered } = releaseOf({ server }).states;
  // An attack is no state where there are layers, but plays as readily as one.
  if (itemId || animations.some((name) => loops.has(name) || (layered && name === 'attack'))) return undefined;
  return problem('particle-never-plays', model.file, {
    message: `Particle keys are only in the ${naming('animation', animations)}, which the server never plays by itself.`,
    fix: 'Put the keys in idle, or play the animation from a script or a plugin.',
    places: [...new Set(animations)].map((animation) => ({ animation })),
  });
}
