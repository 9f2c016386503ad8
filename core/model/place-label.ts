import type { Place } from '../problems/problem';
import { ROOT_BONE } from './names';

/** Such as `walk · tail · rotation · 0.25 s`. The place's `detail` is left out. */
export function placeLabel(place: Place): string {
  const { animation, bone, cube, face, texture, channel, effect, path, time, line, column } = place;
  const when = time === undefined ? undefined : `${Number(time.toFixed(3))} s`;
  const where = line === undefined ? undefined : `line ${line}${column === undefined ? '' : `, column ${column}`}`;
  // The author never made the root, so its name would tell them nothing.
  const group = bone === ROOT_BONE ? 'no group' : bone;
  return [animation, group, cube, face, texture, channel, effect, path, when, where].filter(Boolean).join(' · ');
}
