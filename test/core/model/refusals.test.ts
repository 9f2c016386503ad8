import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '#core/files/limits';
import { convert } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf, pngOf, textureOf } from '#test/support/models';

const walking = modelOf({
  animations: [animationOf('idle', { tracks: { body: [keyOf('rotation', 0.5, [1, 2, 3])] } })],
});

describe('a broken file', () => {
  it.each([
    ['empty', '', 1, 1],
    ['cut short', '{\n  "meta": {\n    "format_version": "4', 3, 23],
    ['missing a comma', '{\n  "meta": {}\n  "elements": []\n}', 3, 3],
    ['a list', '[]', 1, 1],
    ['an item model', '{ "textures": {}, "elements": [] }', 1, 1],
    ['a picture', pngOf(), 1, 1],
    ['a damaged backup', '<lz>nonsense', 1, 1],
    ['nested without end', '['.repeat(200_000), 1, 1],
  ])('that is %s is one problem with its position', (_, content, line, column) => {
    const { problems, summary, files } = convert(content);
    expect(problems).toMatchObject([{ code: 'file-unreadable', places: [{ line, column }] }]);
    expect([summary, files]).toEqual([undefined, {}]);
  });

  it('names a number that could mean two things', () => {
    expect(convert(modelOf({ elements: [cubeOf('box', { to: [1, '2,5', 3] })] })).problems[0].message).toContain(
      '"2,5" in cube "box" is not a number',
    );
  });

  it('is never an exception, whatever value is replaced', () => {
    const paths = (value, path = []) =>
      typeof value === 'object'
        ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
        : [path];
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '__proto__', 1e308, -1, '1e999'));
    fc.assert(
      fc.property(fc.constantFrom(...paths(walking).slice(1)), odd, fc.boolean(), (path, value, bake) => {
        const json = structuredClone(walking);
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
        const { summary, problems } = convert(json, { bake });
        expect(summary ?? problems[0]).toBeDefined();
      }),
      { numRuns: 600 },
    );
  });
});

it('a list nested without end, in place of any value of a model, is read or refused', () => {
  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  const text = JSON.stringify(walking);
  const values = [...text.matchAll(/(?<=[:,[])("[^"]*"|[-\d.]+|true|false)(?=[,\]}])/g)];
  expect(values.length).toBeGreaterThan(50);
  for (const { index, 0: value } of values) {
    const { summary, problems } = convert(text.slice(0, index) + deep + text.slice(index + value.length), {
      bake: true,
    });
    if (!summary) expect(problems).toMatchObject([{ code: 'file-unreadable' }]);
  }
});

describe('a model past a limit', () => {
  const nested = (depth) =>
    Array.from({ length: depth }).reduce((children, _, i) => [groupOf(`g${i}`, children)], ['box']);
  const hugeImage = pngOf();
  hugeImage.writeUInt32BE(LIMITS.imageSide + 1, 16);
  const hour = (name) => animationOf(name, { length: 3600, tracks: { body: [keyOf('rotation', 0, [1, 0, 0])] } });

  it.each([
    ['nested groups', { outliner: nested(LIMITS.outlinerDepth + 1) }],
    ['pixels along', { textures: [textureOf({ source: `data:image/png;base64,${hugeImage.toString('base64')}` })] }],
    ['textures', { textures: Array(LIMITS.textures + 1).fill({}) }],
    ['seconds in animation', { animations: [animationOf('idle', { length: 3601 })] }],
    ['frames', { animations: Array.from({ length: 140 }, (_, i) => hour(`a${i}`)) }],
  ])('of %s is refused', (limit, fields) => {
    expect(convert(modelOf(fields)).problems).toMatchObject([
      { code: 'file-too-large', message: expect.stringContaining(limit) },
    ]);
  });

  it('is read right up to it', () => {
    expect(
      convert(modelOf({ outliner: nested(LIMITS.outlinerDepth), animations: [hour('idle')] })).summary,
    ).toBeDefined();
  });
});
