// What the server makes of a key's text.
import { type Channel, restValue } from '../../model/animation';
import { finite } from '../../molang/functions';
import { type KeyText, molangInKey } from '../../server/key-text';

/** All that the server tells a key. */
export const KEY_QUERIES = {
  animationTime: 'query.anim_time',
  lifeTime: 'query.life_time',
  distance: 'query.modified_distance_moved',
  moving: 'query.is_moving',
} as const;

const SUPPLIED = Object.values(KEY_QUERIES);
/** Java also reads a number with a letter for its type, such as `1.5f`. */
const JAVA_NUMBER = /^[+-]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?[fFdD]?)$/;

/** The value of trimmed text that Java reads as a number. */
export const javaNumber = (text: string): number | undefined =>
  JAVA_NUMBER.test(text) ? finite(parseFloat(text)) : undefined;

export function readKeyText(text: string, channel: Channel): KeyText {
  const value = text === '' ? restValue(channel) : javaNumber(text);
  return value === undefined ? molangInKey(text, 'server', SUPPLIED) : { kind: 'number', value };
}
