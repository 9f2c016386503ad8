import { expect, it } from 'vitest';
import { ROOT_BONE } from '#core/model/names';
import { placeLabel } from '#core/model/place-label';

it.each([
  [
    { time: 0.25, channel: 'rotation', bone: 'tail', animation: 'walk', detail: 'left out' },
    'walk · tail · rotation · 0.25 s',
  ],
  [{ path: 'elements', line: 3, column: 7 }, 'elements · line 3, column 7'],
  [{ bone: ROOT_BONE, cube: 'lid' }, 'no group · lid'],
])('labels %j', (place, label) => expect(placeLabel(place)).toBe(label));
