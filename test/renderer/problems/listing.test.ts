import { describe, expect, it } from 'vitest';
import { problem } from '#core/problems/problem';
import { listProblems, searchProblems } from '../../../renderer/problems/listing';
import { talliesByPath } from '../../../renderer/problems/tally';

const found = (code, file, details = {}) => problem(code, file, { message: 'Wrong.', fix: 'Mend it.', ...details });
const summary = (listed) => listed.map(({ problem }) => `${problem.file} ${problem.code}`);

const PROBLEMS = [
  found('no-start-state', 'mobs/fox.bbmodel'),
  found('keyframe-not-a-number', 'mobs/fox.bbmodel', { baking: 'solved' }),
  found('track-bone-missing', 'mobs/fox.bbmodel', { places: [{ bone: 'tail' }] }),
  found('track-bone-missing', 'mobs/Big Wolf.bbmodel'),
  found('file-unreadable', 'zebra.bbmodel'),
];

describe('the list of problems', () => {
  const listed = listProblems(PROBLEMS);

  it('starts with files that have errors, and ends each file with what baking solved', () => {
    expect(summary(listed)).toEqual([
      'zebra.bbmodel file-unreadable',
      'mobs/Big Wolf.bbmodel track-bone-missing',
      'mobs/fox.bbmodel track-bone-missing',
      'mobs/fox.bbmodel no-start-state',
      'mobs/fox.bbmodel keyframe-not-a-number',
    ]);
  });

  it('tells apart two problems of one code in one file', () => {
    const twice = listProblems([found('server-pack-differs', 'a.bbmodel'), found('server-pack-differs', 'a.bbmodel')]);
    expect(twice[0].key).not.toBe(twice[1].key);
  });

  it.each([
    ['TAIL fox', ['mobs/fox.bbmodel track-bone-missing']],
    ['Failed to get bone paw from model big_wolf!', ['mobs/Big Wolf.bbmodel track-bone-missing']],
    [
      'Failed to get bone paw from model stranger!',
      ['mobs/Big Wolf.bbmodel track-bone-missing', 'mobs/fox.bbmodel track-bone-missing'],
    ],
    ['Failed to parse model zebra.bbmodel! Warn the developer about this', ['zebra.bbmodel file-unreadable']],
    ['Model fox has an invalid hitbox!', []],
  ])('finds %j', (query, expected) => expect(summary(searchProblems(listed, query))).toEqual(expected));

  it.each([
    ['Failed to parse model Old Bear.bbmodel! Warn the developer about this', 'Old Bear.bbmodel'],
    ['[09:14:02] [Server thread/WARN]: [FreeMinecraftModels] Failed to parse model bear.v2!', 'bear.v2.bbmodel'],
  ])('tells which model %j names', (line, file) => {
    const files = ['Old Bear.bbmodel', 'bear.bbmodel', 'bear.v2.bbmodel'];
    const bears = listProblems(files.map((each) => found('file-unreadable', each)));
    expect(summary(searchProblems(bears, line))).toEqual([`${file} file-unreadable`]);
  });

  it('finds a problem of another code that quotes the same console message', () => {
    const quoting = listProblems([
      found('server-pack-differs', 'a.bbmodel', { serverLog: 'Failed to parse texture a.png!' }),
    ]);
    expect(searchProblems(quoting, 'Failed to parse texture other.png!')).toEqual(quoting);
  });

  it('counts up through folders, without what baking solved', () => {
    expect(talliesByPath(PROBLEMS).get('mobs')).toEqual({ error: 0, warning: 2, info: 1 });
  });
});
