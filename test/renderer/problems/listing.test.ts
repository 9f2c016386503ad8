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

  it('starts with files that have errors, and leaves out what baking solved', () => {
    expect(summary(listed)).toEqual([
      'zebra.bbmodel file-unreadable',
      'mobs/Big Wolf.bbmodel track-bone-missing',
      'mobs/fox.bbmodel track-bone-missing',
      'mobs/fox.bbmodel no-start-state',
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
  ])('finds %j', (query, expected) => expect(summary(searchProblems(listed, query).found)).toEqual(expected));

  it.each([
    ['Failed to parse model Old Bear.bbmodel! Warn the developer about this', 'Old Bear.bbmodel'],
    ['[09:14:02] [Server thread/WARN]: [FreeMinecraftModels] Failed to parse model bear.v2!', 'bear.v2.bbmodel'],
  ])('tells which model %j names', (line, file) => {
    const files = ['Old Bear.bbmodel', 'bear.bbmodel', 'bear.v2.bbmodel'];
    const bears = listProblems(files.map((each) => found('file-unreadable', each)));
    expect(summary(searchProblems(bears, line).found)).toEqual([`${file} file-unreadable`]);
  });

  it.each([
    ['track-bone-missing', 'Failed to get bone head from model fox!'],
    ['keyframe-not-a-number', 'Failed to parse supposed number value !x in animation head for model fox!'],
    ['hitbox-invalid', 'Model fox has a hitbox bone but no hitbox cube! See the model.'],
    ['hitbox-invalid', 'Model fox has more than one value defining a hitbox!'],
    ['format-version-missing', "Missing 'format_version' in meta for model: fox. Taking a default."],
    ['face-untextured', 'A cube in the model fox has a face which does not have a texture while the rest has.'],
    ['element-unsupported', 'Model fox has a cube with no from position.'],
    ['inflate-inverts', 'Inflate on model fox is too negative and would invert the cube.'],
    ['bone-too-large', 'Model fox has a boneBlueprint or set of cubes which exceeds the maximum size!'],
    [
      'cube-rotation-unsupported',
      'Could not decompose rotation angle 7.5 into base + allowed remainder for model name fox',
    ],
    ['ik-unresolved', 'IK chain in model fox: Could not find path from source to target'],
    ['timeline-malformed', 'Malformed animation timeline for model fox … head'],
    ['model-untextured', 'Skipping Bedrock custom entity export for fox: model has no textures.'],
    ['display-model-invalid', 'Failed to process display model JSON for fox: bad'],
    ['particle-not-found', "Particle effect 'head' used by animation 'a' in fox was not found"],
  ])('takes no other word of a %s line for a model', (code, line) => {
    const all = listProblems(['fox', 'model', 'a', 'head', 'cube'].map((id) => found(code, `${id}.bbmodel`)));
    const search = searchProblems(all, line);
    expect([summary(search.found), search.caveat]).toEqual([[`fox.bbmodel ${code}`], undefined]);
    expect(searchProblems(all, line.replace('fox', 'ogre'))).toEqual({
      found: all,
      caveat: expect.stringMatching(/ogre.*other files/),
    });
  });

  it('keeps each of several lines to its own model', () => {
    const lines =
      'Failed to get bone a from model big_wolf! Failed to parse supposed number value x in animation a for model fox!';
    const unbaked = listProblems(PROBLEMS.map((one) => ({ ...one, baking: undefined })));
    expect(summary(searchProblems(unbaked, lines).found)).toEqual([
      'mobs/Big Wolf.bbmodel track-bone-missing',
      'mobs/fox.bbmodel keyframe-not-a-number',
    ]);
  });

  it('finds a problem of another code that quotes the same console message', () => {
    const quoting = listProblems([
      found('server-pack-differs', 'a.bbmodel', { serverLog: 'Failed to parse texture a.png!' }),
    ]);
    expect(searchProblems(quoting, 'Failed to parse texture other.png!').found).toEqual(quoting);
  });

  it('counts up through folders, without what baking solved', () => {
    expect(talliesByPath(PROBLEMS).get('mobs')).toEqual({ error: 0, warning: 2, info: 1 });
  });
});
