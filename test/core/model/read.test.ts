import lzutf8 from 'lzutf8';
import { describe, expect, it } from 'vitest';
import { read } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';

const walking = modelOf({
  animations: [animationOf('idle', { tracks: { body: [keyOf('rotation', 0.5, [1, 2, 3])] } })],
});
const pretty = JSON.stringify(walking, null, 2);

describe('a file as people save it', () => {
  it.each([
    ['a byte order mark', `\uFEFF${pretty}`],
    ['CRLF', pretty.replaceAll('\n', '\r\n')],
    ['comments and a trailing comma', `// mine\n${pretty.replace(/\n}$/, ',\n/* end */}')}`],
    ['numbers as strings', JSON.stringify(walking, (_, value) => (typeof value === 'number' ? ` ${value}\n` : value))],
    ['capitals', pretty.replace(/"(linear|rotation|cube|free)"/g, (word) => word.toUpperCase())],
    ['spaces round its words', pretty.replace(/"(linear|rotation|cube|free)"(?!:)/g, '" $1 "')],
    ['compression', `<lz>${lzutf8.compress(pretty, { outputEncoding: 'StorageBinaryString' })}`],
  ])('reads the same with %s', (_, text) => expect(read(text)).toEqual(read(walking)));
});

describe('formats', () => {
  it('joins format 5’s groups to the outliner', () => {
    const groups = [
      { uuid: 'b', name: 'ear', origin: [1, 2, 3] },
      { uuid: 'a', name: 'head', export: false },
    ];
    const { bones } = read(
      modelOf({ version: '5.0', groups, outliner: [{ uuid: 'a', children: [{ uuid: 'b', children: ['box'] }] }] }),
    );
    expect(bones.slice(1)).toMatchObject([
      { name: 'head', parent: 0, fileOrder: 1 },
      { name: 'ear', parent: 1, origin: [1, 2, 3], exported: false, fileOrder: 0, cubes: [{ name: 'box' }] },
    ]);
  });

  it.each([
    ['3.1', -30],
    ['3.2', 30],
    ['3.10', 30],
  ])('gives a group of format %s a Z rotation of %d', (version, z) => {
    expect(
      read(modelOf({ version, outliner: [groupOf('body', [], { rotation: [1, 2, 30] })] })).bones[1].rotation,
    ).toEqual([1, 2, z]);
  });

  it('reads the oldest spellings', () => {
    const model = read({
      meta: { format: '3.0' },
      cubes: [cubeOf('box', { type: undefined }), { type: 'locator', uuid: 'tip', name: 'tip', from: [1, 2, 3] }],
      outliner: [groupOf('body', ['box', 'tip'])],
      animations: [
        { name: 'a', length: 1, loop: true, bones: { 'group:body': [{ channel: 'scale', time: 0, x: 2 }] } },
      ],
    });
    expect(model).toMatchObject({ formatMajor: 3, format: 'java_block' });
    expect(model.bones[1]).toMatchObject({ cubes: [{ name: 'box' }], locators: [{ position: [1, 2, 3] }] });
    expect(model.animations[0]).toMatchObject({
      loop: 'loop',
      tracks: [{ name: 'body', keys: { scale: [{ pre: [2, 1, 1] }] } }],
    });
  });

  it('takes a top-level hitbox out of the bones', () => {
    const model = read(modelOf({ outliner: [groupOf('HitBox', ['box'])] }));
    expect([model.bones.length, model.hitbox.cube.name, model.unlistedCubes]).toEqual([1, 'box', []]);
  });
});
