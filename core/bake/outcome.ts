// What baking solved, and what it left.
import { type Check, ifAny, named, type PreparedModel } from '../checks/check';
import { unsupportedRotations } from '../checks/cubes';
import { serverPackFaults } from '../checks/server-pack';
import { differingLoopModes } from '../checks/states';
import { driftLevel, editionsThatDrift, formatDrift, largestDrift } from '../compare/drift';
import { measureDrift } from '../compare/measure';
import { TICKS_PER_SECOND } from '../model/animation';
import { causeOf, type Code } from '../problems/catalogue';
import { type Place, type Problem, problem } from '../problems/problem';
import { releaseOf } from '../releases/releases';
import { lastOfEachName } from '../server/tracks';
import { VIEW_NAMES } from '../views/playback/playback';
import type { Preview } from '../views/preview';
import { assumedValues } from './assumptions';
import { withoutTravel } from './live';
import { bakingRules } from './rules';

/** Baking can bring these on as well as solve them, so they are looked for again in what the server gets. */
const CHECKED_AGAIN = new Map<Code, Check>([
  ['cube-rotation-unsupported', unsupportedRotations],
  ['server-pack-differs', serverPackFaults],
  ['loop-mode-differs', differingLoopModes],
]);

/** The source's problems as they stand with baking on. What is left is measured by playing the baked pack. */
export function problemsAfterBaking(problems: readonly Problem[], baked: PreparedModel, preview: Preview): Problem[] {
  const rules = bakingRules(preview.settings);
  const drift = remainingDrift({ ...preview, source: withoutTravel(preview.source, rules) });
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
      .filter((found) => !isReplaced(found))
      .map((found): Problem => ({ ...found, baking: isSolved(found) ? 'solved' : undefined })),
    ...inBaked,
    ...assumedValues(preview.source, rules),
    ...drift,
  ];
}

/** Points a problem of the baked model at the author's bones. */
function inAuthorsTerms({ source, served, sourceBones }: Preview): (found: Problem) => Problem {
  const names = new Map(served.bones.map(({ name }, bone) => [name, source.bones[sourceBones[bone]!]?.name]));
  const inSource = (place: Place): Place =>
    place.bone === undefined ? place : { ...place, bone: names.get(place.bone) };
  return (found) => ({ ...found, baking: undefined, places: found.places.map(inSource) });
}

function remainingDrift(preview: Preview): Problem[] {
  // An animation that a later one replaces is never played, which is a problem of its own.
  const played = lastOfEachName(measureDrift(preview), ({ name }) => name);
  const drifting = played.filter(({ drift }) => driftLevel(largestDrift(drift)) !== 'same');
  const worst = drifting.reduce((most, { drift }) => Math.max(most, largestDrift(drift)), 0);
  const places = drifting.map(({ name, drift, worst: { bone, tick } }) => ({
    animation: name,
    bone: bone ?? undefined,
    time: tick / TICKS_PER_SECOND,
    detail: `${formatDrift(largestDrift(drift))} px at tick ${tick}`,
  }));
  const editions = editionsThatDrift(drifting);
  const who = editions.map((edition) => VIEW_NAMES[edition]).join(' and ');
  const [limit, fix] = releaseOf(preview.settings).misreadsAngles
    ? [
        'sheared, mirrored or scaled freely once it is turned',
        'Scale turned bones alike on at least two axes, keep turned bones out of unevenly scaled ones, and avoid negative scale.',
      ]
    : ['sheared', 'Keep turned bones and cubes out of unevenly scaled bones.'];
  const why = editions.includes('java') ? ` A Java entity cannot be ${limit}.` : '';
  return ifAny(places, () =>
    problem('bake-drift-remains', preview.source.file, {
      editions,
      message: `Even baked, ${who} players see ${named('bone', places)} up to ${formatDrift(worst)} px from Blockbench in ${named('animation', places)}.${why}`,
      fix,
    }),
  );
}
