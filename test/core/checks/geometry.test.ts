import { describe, expect, it } from 'vitest';
import { convert } from '#test/support/host';
import { cubeOf, facesOf, groupOf, modelOf, textureOf } from '#test/support/models';
import { expectOneProblem, tree } from './causes';

const cube = (fields) => modelOf({ elements: [cubeOf('box', fields)] });
const face = (fields) => cube({ faces: { ...facesOf(), up: { uv: [0, 0, 1, 1], texture: 0, ...fields } } });

describe('each cause is one problem, at its place', () => {
  it.each([
    ['server-rejects-file', face({ texture: false }), { cube: 'box', face: 'up' }, 'not a number'],
    [
      'server-rejects-file',
      modelOf({ elements: [{ type: 'camera', name: 'eye', uuid: 'eye' }] }),
      { cube: 'eye' },
      'no faces',
    ],
    ['server-rejects-file', cube({ from: [null, 0, -3] }), { cube: 'box' }, 'cube "box" has a coordinate that is null'],
    ['server-rejects-file', cube({ to: [3, 6] }), { cube: 'box' }, 'null or missing'],
    ['server-rejects-file', cube({ rotation: [0, '', 0] }), { cube: 'box' }, 'null or missing'],
    ['server-rejects-file', face({ uv: [0, 0, null, 1] }), { cube: 'box', face: 'up' }, 'null or missing'],
    ['server-rejects-file', tree(groupOf('arm', ['box'], { origin: [0, null, 0] })), { bone: 'arm' }, 'group "arm"'],
    [
      'server-rejects-file',
      modelOf({ elements: [{ type: 'locator', name: 'tip', uuid: 'tip', position: [null, 0, 0] }] }),
      { bone: 'body' },
      'locator "tip"',
    ],
    ['format-version-missing', modelOf({ version: null }), {}, 'taken as 4'],
    [
      'element-unsupported',
      modelOf({ elements: [{ type: 'mesh', name: 'crate', uuid: 'c', faces: {} }] }),
      { cube: 'crate' },
      'mesh "crate"',
    ],
    ['bone-too-large', cube({ to: [120, 1, 1] }), { bone: 'body', detail: 'the bone spans 121 px' }, '120 px'],
    [
      'bone-name-clash',
      tree(groupOf('Left Arm', ['box']), groupOf('left_arm', [])),
      { bone: 'Left Arm' },
      '"left_arm"',
    ],
    ['cube-unlisted', tree(), { cube: 'box' }, 'outliner'],
    ['face-untextured', face({ texture: undefined }), { cube: 'box', face: 'up' }, 'see through'],
    ['uv-out-of-bounds', face({ uv: [0, 0, 4, 17.5] }), { face: 'up', texture: 'skin.png' }, 'by up to 1.5 units'],
    ['uv-collapsed', cube({ box_uv: true, to: [-0.5, 6, 1] }), { face: 'north' }, '4 faces'],
    ['inflate-inverts', cube({ inflate: -2 }), { cube: 'box' }, 'inside out'],
    ['inflate-inverts', cube({ to: [-5, 6, 1], inflate: 0.5 }), { detail: 'inflate 0.5' }, 'inside out'],
    ['hitbox-invalid', tree(groupOf('hitbox', []), groupOf('body', ['box'])), { bone: 'hitbox' }, 'empty'],
    ['hitbox-invalid', tree(groupOf('hitbox', [groupOf('inner', ['box'])])), { bone: 'hitbox' }, 'not a cube'],
    ['hitbox-invalid', tree(groupOf('hitbox', ['box', 'other'])), { bone: 'hitbox' }, 'only the first'],
    ['hitbox-invalid', tree(groupOf('body', [groupOf('Hitbox', ['box'])])), { bone: 'Hitbox' }, 'inside "body"'],
    [
      'hitbox-invalid',
      tree(groupOf('hitbox', ['box']), groupOf('Hitbox', ['other'])),
      { bone: 'hitbox' },
      '2 hitbox groups',
    ],
    ['cube-untextured', cube({ faces: { up: { uv: [0, 0, 1, 1] } } }), { cube: 'box' }, 'any face'],
    [
      'inflate-inverts',
      modelOf({ elements: ['a', 'b'].map((uuid) => cubeOf('cube', { uuid, inflate: -2 })) }),
      { cubeUuid: 'b' },
      '2 cubes named "cube"',
    ],
    ['head-pivot-ignored', tree(groupOf('h_head', ['box'])), { detail: '3.2 px from its pivot' }, 'centre'],
    [
      'head-pivot-ignored',
      tree(groupOf('h_head', [groupOf('skull', ['box'])], { origin: [0, 24, 0] })),
      { detail: '24 px from its pivot' },
      'swing away',
    ],
    ['ungrouped-cubes', tree('box'), { cube: 'box' }, '2.24 px'],
    [
      'head-rotation-ignored',
      tree(groupOf('neck', [groupOf('h_head', ['box'])], { rotation: [5, 0, 0] })),
      { bone: 'neck' },
      '"h_head"',
    ],
    [
      'bone-flips',
      tree(groupOf('a', [groupOf('b', ['box'], { rotation: [60, 0, 0] })], { rotation: [30, 0, 0] })),
      { bone: 'b' },
      '±90°',
    ],
    ['bone-flips', tree(groupOf('a', ['box'], { rotation: [90, 30, 0] })), { bone: 'a' }, '±90°'],
    ['model-untextured', modelOf({ textures: [] }), {}, 'no Bedrock entity'],
    [
      'group-rotation-unseen',
      {
        ...tree(groupOf('arm', ['box'], { rotation: [0, 40, 0] })),
        meta: { format_version: '4.10', model_format: 'java_block' },
      },
      { bone: 'arm' },
      '"arm" turned',
    ],
  ])('%s (%#)', expectOneProblem);

  it('tells of a rotation that the oldest client lacks, and of a path that is too long', () => {
    const found = (options) => convert(cube({ rotation: [0, 10, 0] }), options).problems.map(({ code }) => code);
    expect(found({ minecraft: '1.21.5' })).toEqual(['cube-rotation-unsupported', 'server-pack-differs']);
    expect(found({ minecraft: '1.21.6', file: `${'a'.repeat(30)}.bbmodel` })).toEqual([]);
    expect(found({ file: `${'a'.repeat(31)}.bbmodel` })).toEqual(['bedrock-path-too-long']);
  });
});

describe('there is no problem with', () => {
  it.each([
    ['a bone of exactly 120 px', cube({ to: [119, 1, 1] })],
    ['a flat cube with box UV', cube({ box_uv: true, to: [-1, 6, 1] })],
    ['a head that pivots at its centre', tree(groupOf('h_head', ['box'], { origin: [1, 3, -0.5] }))],
    ['a seat’s cube that is not exported', tree(groupOf('m_seat', ['box'], { export: false }))],
  ])('%s', (_, json) => expect(convert(json).problems).toEqual([]));
});

describe('what is never drawn is at most a note', () => {
  const FAULTY = { to: [200, 6, 1], rotation: [10, 20, 0], inflate: -2 };
  const mesh = (fields) => ({ type: 'mesh', name: 'part', uuid: 'part', faces: {}, ...fields });
  const beside = (element, name = 'zone', group = {}) =>
    modelOf({
      elements: [cubeOf(), element],
      outliner: [groupOf('body', ['box']), groupOf(name, ['part'], group)],
      textures: [textureOf(), { name: 'skin_mers.tga', source: '' }],
    });
  const complaints = (json) =>
    convert(json, { minecraft: '1.21.4', server: { pack: 'diptych' } })
      .problems.filter(({ severity }) => severity !== 'info')
      .map(({ code }) => code);

  it.each([
    ['an untextured cube', beside(cubeOf('part', { ...FAULTY, faces: facesOf(null) }))],
    ['an unexported cube', beside(cubeOf('part', { ...FAULTY, faces: facesOf(1), export: false }))],
    ['a cube of an unexported group', beside(cubeOf('part', { faces: facesOf(1) }), 'zone', { export: false })],
    ['a cube of a hidden bone', beside(cubeOf('part', { ...FAULTY, faces: facesOf(1) }), 'b_zone')],
    ['an unexported mesh', beside(mesh({ export: false }))],
    ['a mesh of an unexported group', beside(mesh(), 'zone', { export: false })],
    ['a mesh of a seat', beside(mesh(), 'm_seat')],
  ])('%s', (_, json) => expect(complaints(json)).toEqual([]));

  it('and the same faults count where they are drawn', () => {
    expect(complaints(beside(cubeOf('part', FAULTY)))).toEqual([
      'bone-too-large',
      'cube-rotation-unsupported',
      'inflate-inverts',
    ]);
    expect(complaints(beside(cubeOf('part', { faces: facesOf(1) })))).toEqual(['texture-unreadable']);
    expect(complaints(beside(mesh()))).toEqual(['element-unsupported']);
  });
});
