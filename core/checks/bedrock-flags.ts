// Whether the server can switch each of a model's animations for Bedrock players.
import { hasTexture } from '../model/faces';
import { type Flag, flagsOf, LARGEST_PROPERTY, mostFlags } from '../pack/bedrock/flags';
import { type Place, type Problem, problem } from '../problems/problem';
import { withCommas } from '../problems/wording';
import { clashing, ifAny, named, type PreparedModel } from './check';

/** The most flags whose bits all lie within a property's range. */
const MOST_IN_RANGE = Math.floor(Math.log2(LARGEST_PROPERTY)) + 1;

export function unswitchedFlags({ model, release }: PreparedModel): Problem[] {
  const flags = flagsOf(model, release);
  const most = mostFlags(release);
  const placeOf = ({ name, hides }: Flag): Place =>
    hides ? { bone: model.bones.find((bone) => bone.name.toLowerCase() === hides)!.name } : { animation: name };
  const beyond = flags.slice(most).map(placeOf);
  const outside = flags.slice(0, most).filter(({ bits: [own] }) => own.value > LARGEST_PROPERTY);
  const unsure = hasTexture(model) ? outside.map(placeOf) : [];
  return [
    ...ifAny(beyond, () =>
      problem('bedrock-too-many-animations', model.file, {
        fault: 'no-property',
        message: `A Bedrock entity can switch ${most} animations, which leaves none of its properties for ${described(beyond)}.`,
        fix: 'Delete the animations that are not played, or split the model.',
      }),
    ),
    ...ifAny(unsure, () =>
      problem('bedrock-too-many-animations', model.file, {
        fault: 'out-of-range',
        severity: 'warning',
        message: `The server switches ${described(unsure)} with a value above the ${withCommas(LARGEST_PROPERTY)} that ResourcePackManager allows, so Bedrock players probably never see ${unsure.length === 1 ? 'it' : 'them'}. This is unconfirmed.`,
        fix: `Keep to ${MOST_IN_RANGE} animations, or rename them so that places 21 to 24 of every 24, sorted by name, go to ones that are never played. Or move to FreeMinecraftModels 2.16, which keeps every value in range.`,
      }),
    ),
  ];
}

export function flagsSetTogether({ model, release }: PreparedModel): Problem[] {
  if (!release.bedrock.ignoresCase || !hasTexture(model)) return [];
  const names = [...new Set(model.animations.map(({ name }) => name))];
  const places = clashing(names, (name) => name.toLowerCase()).map((animation) => ({ animation }));
  return ifAny(places, () =>
    problem('animation-name-clash', model.file, {
      fault: 'case',
      editions: ['bedrock'],
      message: `The server ignores letter case when it switches ${named('animation', places)} for Bedrock, so players there see those that are spelt alike added together.`,
      fix: 'Give them names that differ in more than case.',
    }),
  );
}

function described(places: readonly Place[]): string {
  const animations = places.some(({ animation }) => animation !== undefined) ? [named('animation', places)] : [];
  const bones = places.some(({ bone }) => bone !== undefined) ? [`the hiding of ${named('bone', places)}`] : [];
  return [...animations, ...bones].join(', and ');
}
