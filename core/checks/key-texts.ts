// Text in keys that the server reads as 0.
import { plainNumber } from '../files/json-values';
import type { Key, KeyPoint } from '../model/animation';
import type { FaultId } from '../problems/catalogue';
import { type Place, type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { type KeyFault, keyFaultFinder } from '../server/key-faults';
import { keysIn, placesInChannels } from './channels';
import type { PreparedModel } from './check';

interface Finding extends KeyFault {
  /** The first text with this fault. */
  example: string;
  places: Place[];
}

const hasText = (point: KeyPoint): boolean =>
  typeof point[0] === 'string' || typeof point[1] === 'string' || typeof point[2] === 'string';
const holdsText = ({ pre, post }: Key): boolean => hasText(pre) || (post !== undefined && hasText(post));

export function keysThatAreNotNumbers({ model, release }: PreparedModel): Problem[] {
  const faultOf = keyFaultFinder(model, release);
  const runsMolang = release.curves !== 'eased';
  const findings = new Map<FaultId, Finding>();
  placesInChannels(model, (keys, _, channel, { name: animation }, bone) => {
    for (const { time, pre, post } of keys.filter(holdsText)) {
      const values = runsMolang && post ? [...pre, ...post] : pre;
      for (let i = 0; i < values.length; i++) {
        const text = values[i]!;
        const found = typeof text === 'string' && faultOf(text, channel);
        if (!found) continue;
        if (!findings.has(found.fault)) findings.set(found.fault, { ...found, example: text, places: [] });
        const { places } = findings.get(found.fault)!;
        const isOfThisKey = values
          .slice(0, i)
          .some((v) => typeof v === 'string' && faultOf(v, channel)?.fault === found.fault);
        if (isOfThisKey) places.at(-1)!.detail += `, ${quote(text)}`;
        else places.push({ animation, bone, channel, time, detail: quote(text) });
      }
    }
  });

  return [...findings.values()].map((finding) => {
    const { fault, example, places, isLogged } = finding;
    const serverLog = runsMolang
      ? 'Failed to parse the keyframe expression …'
      : `Failed to parse supposed number value ${quote(example).slice(1, -1)} in animation ${places[0]!.animation} for model ${model.id}!`;
    return problem('keyframe-not-a-number', model.file, {
      fault,
      ...wordingOf(finding),
      places,
      ...(isLogged && { serverLog }),
      ...(fault === 'typo' && { baking: undefined }),
    });
  });
}

function wordingOf({ fault, example, reason, places }: Finding): Pick<Problem, 'message' | 'fix'> {
  const onScale = places.some(({ channel }) => channel === 'scale') ? ', and a scale of 0 hides the bone' : '';
  const asZero = `The server reads it as 0, so players see no such motion${onScale} (${keysIn(places)}).`;
  const text = quote(example);
  switch (fault) {
    case 'molang':
      return {
        message: `${text} is Molang. ${asZero}`,
        fix: 'Bake, which turns Molang into keys, or write plain numbers.',
      };
    case 'molang-unsupported':
      return {
        message: `${text} is more than the server’s Molang can parse: ${reason}. ${asZero}`,
        fix: 'Bake, or rewrite it with arithmetic, "?:" and the basic math functions.',
      };
    case 'value-missing':
      return {
        message: `${text} reads ${reason}, which the server does not supply. It takes 0 in its place (${keysIn(places)}).`,
        fix: 'Use only query.anim_time, life_time, modified_distance_moved and is_moving. Or bake, which takes the values that Blockbench previews.',
      };
    case 'typo':
      return { message: `${text} is neither a number nor Molang. ${asZero}`, fix: typoFix(example) };
  }
}

const typoFix = (text: string): string =>
  plainNumber(text.replace(',', '.')) === undefined
    ? 'Write a plain number, or correct the expression.'
    : 'Write decimals with a point, not a comma.';
