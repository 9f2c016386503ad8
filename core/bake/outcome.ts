// What baking solved, and what it left.
import type { Check, PreparedModel } from '../checks/check';
import { unsupportedRotations } from '../checks/cubes';
import { DRIFT_FIXES, driftingEffects } from '../checks/particles/drift';
import { serverPackFaults } from '../checks/server-pack';
import { differingLoopModes } from '../checks/states';
import { causeOf, type Code } from '../problems/catalogue';
import type { Place, Problem } from '../problems/problem';
import type { Preview } from '../views/preview';
import { assumedValues } from './assumptions';
import { remainingDrift } from './drift-left';
import { bakingRules } from './rules';

/** Baking can bring these on as well as solve them, so they are looked for again in what the server gets. */
const CHECKED_AGAIN = new Map<Code, Check>([
  ['cube-rotation-unsupported', unsupportedRotations],
  ['server-pack-differs', serverPackFaults],
  ['loop-mode-differs', differingLoopModes],
]);

/** The source's problems as they stand with baking on. */
export function problemsAfterBaking(problems: readonly Problem[], baked: PreparedModel, preview: Preview): Problem[] {
  const rules = bakingRules(preview.settings);
  const drift = remainingDrift(baked, preview, rules);
  const inBaked = [...CHECKED_AGAIN.values()].flatMap((check) => check(baked)).map(inAuthorsTerms(preview));
  const replaced = new Set(inBaked.map(causeOf));
  // The measured drift says which of the uneven scales still matter.
  const isReplaced = (found: Problem): boolean =>
    replaced.has(causeOf(found)) || (drift.length > 0 && found.code === 'scale-distorts');
  // A companion's problems were found with the baked model already.
  const isSolved = ({ baking, code, file }: Problem): boolean =>
    baking === 'available' || (CHECKED_AGAIN.has(code) && file === preview.source.file);
  return [
    ...problems
      .filter((found) => !isReplaced(found) && found.code !== 'effect-drifts')
      .map((found): Problem => ({ ...found, baking: isSolved(found) ? 'solved' : undefined })),
    ...inBaked,
    ...assumedValues(preview.source, rules),
    ...drift,
    ...effectDriftAfterBaking(problems, preview),
  ];
}

/** Effects were judged by their copies for Java. If none of those drifts, the author's files say what baking solved. */
function effectDriftAfterBaking(problems: readonly Problem[], { source, effects, settings }: Preview): Problem[] {
  const left = problems.find(({ code }) => code === 'effect-drifts');
  if (left) return [left.baking ? { ...left, baking: undefined, fix: DRIFT_FIXES.leftByBaking } : left];
  if (!effects.effects.some(({ copies }) => copies)) return [];
  const authored = { ...effects, effects: effects.effects.map((effect) => ({ ...effect, copies: undefined })) };
  const animations = source.animations.map((animation) => ({
    ...animation,
    particleKeys: animation.particleKeys.map((key) => ({ ...key, forJava: undefined })),
  }));
  const before = driftingEffects({ ...source, animations }, authored, settings.server);
  return before.map((found) => ({ ...found, baking: 'solved' }));
}

/** Points a problem of the baked model at the author's bones. */
function inAuthorsTerms({ source, served, sourceBones }: Preview): (found: Problem) => Problem {
  const names = new Map(served.bones.map(({ name }, bone) => [name, source.bones[sourceBones[bone]!]?.name]));
  const inSource = (place: Place): Place =>
    place.bone === undefined ? place : { ...place, bone: names.get(place.bone) };
  return (found) => ({ ...found, baking: undefined, places: found.places.map(inSource) });
}
