import type { Code } from '../../problems/catalogue';
import type { Problem } from '../../problems/problem';
import { type Remedy, offering } from '../remedy';
import { repointResource, respellData } from './data';
import { respellEffects, respellInEffects, respellTextures } from './effects';
import { mendItem } from './items';
import { offerBox, offerShrink } from './near-equals';
import { respellQueries } from './queries';
import type { FixProject, ProjectFixer } from './subject';

/** The fixes that need other files, or the list of them, which a model's conversion never sees. */
const FIXERS: Partial<Record<Code, ProjectFixer>> = {
  'data-invalid': respellData,
  'resource-missing': repointResource,
  'item-skipped': mendItem,
  'material-unknown': mendItem,
  'particle-not-found': respellEffects,
  'particle-texture-missing': respellTextures,
  'particle-value-invalid': respellInEffects,
  'particle-fade-lost': offerShrink,
  'particle-java-unsupported': offerBox,
  'molang-unknown-query': respellQueries,
};

export function remediesInProject(found: Problem, project: FixProject): Remedy[] {
  const fixer = found.onServer ? undefined : FIXERS[found.code];
  const remedies = fixer?.(found, project) ?? [];
  const effects = found.places.flatMap(({ effect, path }) => (effect && path) || []);
  return remedies.length > 0 && [...new Set([found.file, ...effects])].every((file) => project.isEditable(file))
    ? remedies
    : [];
}

/** Marks the problems that have such a fix. Gives the very same list if none could. */
export function withProjectOffers(problems: Problem[], project: FixProject): Problem[] {
  if (!problems.some(({ code }) => code in FIXERS)) return problems;
  return problems.map((found) => offering(found, remediesInProject(found, project)));
}
