import { clashing, ifAny, named, type PreparedModel } from '../checks/check';
import { driftLevel, editionsThatDrift, formatDrift, largestDrift } from '../compare/drift';
import { measureDrift } from '../compare/measure';
import { TICKS_PER_SECOND } from '../model/animation';
import { type Problem, problem } from '../problems/problem';
import { naming } from '../problems/wording';
import { lastOfEachName } from '../server/tracks';
import { animationAt } from '../views/playback/animations';
import { VIEW_NAMES } from '../views/playback/playback';
import type { Preview } from '../views/preview';
import { withoutTravel } from './live';
import { overshootAt } from './overshoot';
import type { BakingRules } from './rules';
import { mayDrift } from './suspects';

interface Advice {
  why: string;
  fix: string;
}

const ON_SHEAR: Advice = {
  why: 'A Java entity cannot be sheared.',
  fix: 'Keep turned bones and cubes out of unevenly scaled bones.',
};
const ON_MISREAD_ANGLES: Advice = {
  why: 'A Java entity cannot be sheared, mirrored or scaled freely once it is turned.',
  fix: 'Scale turned bones alike on at least two axes, keep turned bones out of unevenly scaled ones, and avoid negative scale.',
};
const onOvershoot = (bones: string[]): Advice => ({
  why: `The scale of ${naming('bone', bones)} swings below 0 between two keys. This server cannot mirror a bone, so baking holds it flat.`,
  fix: 'Make the scale keys on both sides of that moment linear.',
});

/** What is left is measured by playing the baked pack. */
export function remainingDrift(baked: PreparedModel, preview: Preview, rules: BakingRules): Problem[] {
  const source = withoutTravel(preview.source, rules);
  // Of two with one name, the earlier is never played, and two that are spelt alike may play together. Each is a
  // problem of its own.
  const played = lastOfEachName(source.animations, ({ name }) => name);
  const alike = new Set(baked.release.bedrock.ignoresCase ? clashing(played, ({ name }) => name.toLowerCase()) : []);
  const animations = played.filter((animation) => !alike.has(animation)).filter(mayDrift(source, baked));
  if (animations.length === 0) return [];
  const drifting = measureDrift({ ...preview, source: { ...source, animations } }).filter(
    ({ drift }) => driftLevel(largestDrift(drift)) !== 'same',
  );
  const worst = drifting.reduce((most, { drift }) => Math.max(most, largestDrift(drift)), 0);
  const places = drifting.map(({ name, drift, worst: { bone, tick } }) => ({
    animation: name,
    bone: bone ?? undefined,
    time: tick / TICKS_PER_SECOND,
    detail: `${formatDrift(largestDrift(drift))} px at tick ${tick}`,
  }));

  const editions = editionsThatDrift(drifting);
  const overshooting = (rules.misreadsAngles ? drifting : []).flatMap(
    ({ index, worst: { bone, tick } }) => overshootAt(source, animationAt(source, index)!, bone, tick) ?? [],
  );
  const advice = overshooting.length > 0 ? [onOvershoot(overshooting)] : [];
  if (overshooting.length < drifting.length) advice.push(rules.misreadsAngles ? ON_MISREAD_ANGLES : ON_SHEAR);
  const who = editions.map((edition) => VIEW_NAMES[edition]).join(' and ');
  const why = editions.includes('java') ? advice.map((each) => ` ${each.why}`).join('') : '';
  return ifAny(places, () =>
    problem('bake-drift-remains', source.file, {
      editions,
      message: `Even baked, ${who} players see ${named('bone', places)} up to ${formatDrift(worst)} px from Blockbench in ${named('animation', places)}.${why}`,
      fix: advice.map(({ fix }) => fix).join(' '),
    }),
  );
}
