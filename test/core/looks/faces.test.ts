import { describe, expect, it } from 'vitest';
import { dot } from '#core/base/math/vector';
import { pngSize } from '#core/files/png/size';
import { ASSETS } from '#core/pack/layout';
import { viewMesh } from '#core/views/faces/view-mesh';
import { preview } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { cubeOf, modelOf, textureOf } from '#test/support/models';
import { allFaces, colourAt, paintedTexture } from '#test/support/painted';
import { WAYS } from '#test/support/served';
import { fromBehind, showsSameFace } from '#test/support/texels';

const halfClear = (fields) => paintedTexture((x, y) => (x < 8 ? [16 * x, 16 * y, 9, 255] : [0, 0, 0, 0]), fields);
const FLAT = { north: [5, 7, 0], south: [5, 7, 0], east: [0, 7, 5], west: [0, 7, 5], up: [5, 0, 7], down: [5, 0, 7] };

const plane = (side, { rotation = 0, others = allFaces([8, 0, 16, 8]), ...fields } = {}) =>
  cubeOf('wing', {
    from: [0, 0, 0],
    to: FLAT[side],
    faces: { ...others, [side]: { uv: [1, 2, 6, 9], texture: 0, rotation } },
    ...fields,
  });

const painted = (mesh) => mesh.quads.filter((quad) => colourAt(mesh, quad)[3] > 0);

describe.each(WAYS)('%s', (_, pack) => {
  it.each(Object.keys(FLAT))('a flat cube painted on its %s side shows the same texels from behind', (side) => {
    for (const [rotation, others] of [[0], [90, {}], [180], [270, {}]]) {
      const shown = pack(modelOf({ textures: [halfClear()], elements: [plane(side, { rotation, others })] }));
      const author = viewMesh('blockbench', shown);
      const [front] = painted(author);
      for (const view of ['java', 'bedrock']) {
        const mesh = viewMesh(view, shown);
        expect([front, fromBehind(front)].map((quad) => showsSameFace(mesh, [author, quad]))).toEqual([true, true]);
      }
    }
  });

  it('a texture of 25 by 20 is padded on Java, and drawn the same', () => {
    const shown = pack(modelOf({ textures: [textureOf({ width: 25, height: 20 })] }));
    expect(pngSize(shown.files[`${ASSETS}textures/entity/m/skin.png`])).toEqual({ width: 32, height: 32 });
    const author = viewMesh('blockbench', shown);
    expect(author.quads).not.toHaveLength(0);
    expect(author.quads.every((quad) => showsSameFace(viewMesh('java', shown), [author, quad]))).toBe(true);
    expect(mismatches(shown)).toEqual([]);
  });
});

it.each([
  ['a sliver', {}, { inflate: 0.01 }, 'free', 2],
  ['a thick cube', {}, { inflate: 1 }, 'free', 1],
  ['a one-sided texture', { render_sides: 'front' }, {}, 'free', 1],
  ['a Java block', {}, {}, 'java_block', 1],
  ['a Java block with a two-sided texture', { render_sides: 'double' }, {}, 'java_block', 2],
])('%s shows from as many sides as it should', (_, texture, cube, format, sides) => {
  for (const bake of [false, true]) {
    const shown = preview(modelOf({ format, textures: [halfClear(texture)], elements: [plane('north', cube)] }), {
      bake,
    });
    expect(['java', 'bedrock'].map((view) => painted(viewMesh(view, shown)).length)).toEqual([sides, sides]);
  }
});

it('a flat cube with a picture on each side keeps both', () => {
  const wing = plane('north', { others: { south: { uv: [0, 10, 2, 12], texture: 0 } } });
  const mesh = viewMesh('java', preview(modelOf({ textures: [halfClear()], elements: [wing] })));
  const back = mesh.quads.find(({ normal }) => dot(normal, [0, 0, 1]) > 0);
  expect(colourAt(mesh, back)).toEqual([16, 176, 9, 255]);
});
