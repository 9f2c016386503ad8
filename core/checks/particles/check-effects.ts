import type { Model } from '../../model/model';
import type { Problem } from '../../problems/problem';
import { naming } from '../../problems/wording';
import type { EffectImport } from '../../server/effects/import';
import type { ModelSettings, ServerSettings } from '../../settings/settings';
import { capProblems } from './caps';
import { contentProblems } from './contents';
import { driftingEffects } from './drift';
import { fileProblems } from './files';
import { keyProblems } from './keys';
import { lackProblems } from './lacks';
import { type PlacedKey, placedKeys } from './places';

export interface PreparedEffects extends EffectImport {
  model: Model;
  keys: PlacedKey[];
  server: ServerSettings;
  baking: Pick<ModelSettings, 'bake' | 'nearEquals'>;
}

export function checkEffects(facts: Omit<PreparedEffects, 'keys'>): Problem[] {
  if (facts.searches.length === 0) return [];
  const prepared = { ...facts, keys: placedKeys(facts.model) };
  const found = [fileProblems, contentProblems, lackProblems, keyProblems, capProblems].flatMap((check) =>
    check(prepared),
  );
  return [...oneForEachCause(found), ...driftingEffects(facts.model, facts, facts.server)];
}

/** The checks go effect by effect. A model lists each cause once, with all its places. */
function oneForEachCause(problems: readonly Problem[]): Problem[] {
  const causes = new Map<string, Problem[]>();
  for (const found of problems) {
    const cause = [found.code, found.severity, found.editions, found.fix].join();
    causes.set(cause, [...(causes.get(cause) ?? []), found]);
  }
  return [...causes.values()].map(([first, ...rest]) => joined(first!, rest));
}

function joined(first: Problem, rest: readonly Problem[]): Problem {
  const places = [first, ...rest].flatMap((found) => found.places);
  const others = new Set(places.flatMap(({ effect }) => effect ?? []));
  for (const { effect } of first.places) if (effect) others.delete(effect);
  if (others.size === 0) return { ...first, places };
  const also = `The ${naming('effect', [...others])} also ${others.size > 1 ? 'have' : 'has'} this problem.`;
  return { ...first, message: `${first.message} ${also}`, places };
}
