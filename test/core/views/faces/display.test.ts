import { BlockModel } from 'deepslate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dot, subtract } from '#core/base/math/vector';
import { SIDES } from '#core/model/model';
import { jsonBytes } from '#core/pack/layout';
import { displayMesh } from '#core/views/faces/java';
import { pngOf } from '#test/support/models';
import { near } from '#test/support/texels';

const png = pngOf();
const meshOf = (json) =>
  displayMesh(
    {
      'assets/freeminecraftmodels/models/display/m.json': jsonBytes(json),
      'assets/freeminecraftmodels/textures/skin.png': png,
    },
    'm',
  );
const withElement = (element, textures = { skin: 'freeminecraftmodels:skin' }) => ({
  textures,
  elements: [{ from: [1, 2, 3], to: [5, 9, 14], faces: { north: { texture: '#skin' } }, ...element }],
});

describe('a display model', () => {
  it('has the corners and UVs that deepslate gives it', () => {
    const atlas = { getTextureUV: () => [0, 0, 1, 1] };
    const rotation = fc.record({
      axis: fc.constantFrom('x', 'y', 'z'),
      angle: fc.constantFrom(-45, -22.5, 0, 22.5, 45),
      origin: fc.constant([4, 8, 2]),
    });
    const face = fc
      .constantFrom(0, 90, 180, 270)
      .map((turn) => ({ texture: '#skin', uv: [1, 2, 7, 12], rotation: turn }));
    fc.assert(
      fc.property(rotation, fc.constantFrom(...SIDES), face, (rotation, side, face) => {
        const json = withElement({ rotation, faces: { [side]: face } });
        const [ours] = meshOf(json).quads;
        const model = BlockModel.fromJson(json);
        const theirs = model.getMesh(atlas, {}).quads[0].vertices();
        ours.corners.forEach((corner, index) => {
          const vertex = theirs.find(({ pos }) => near([pos.x, pos.y, pos.z], corner));
          expect(vertex?.texture).toEqual(ours.uvs[index].map((value) => expect.closeTo(value)));
        });
      }),
    );
  });

  it.each(SIDES)('gives a %s face without a UV the texels that it would cover on a whole block', (side) => {
    const faces = { [side]: { texture: '#skin' } };
    const [part] = meshOf(withElement({ faces })).quads;
    const [whole] = meshOf(withElement({ from: [0, 0, 0], to: [16, 16, 16], faces })).quads;
    const [topLeft, topRight, , bottomLeft] = whole.corners;
    const along = (point, end) => dot(subtract(point, topLeft), subtract(end, topLeft)) / 256;
    expect(part.uvs).toEqual(part.corners.map((corner) => [along(corner, topRight), along(corner, bottomLeft)]));
  });

  it('stretches a rescaled element so that it spans what it did unturned', () => {
    const rotation = { axis: 'y', angle: 45, origin: [8, 8, 8], rescale: true };
    const [{ corners }] = meshOf(withElement({ from: [0, 0, 8], to: [16, 16, 8], rotation })).quads;
    expect(near(corners[0], [16, 16, 0])).toBe(true);
  });

  it('lights a turned face by its nearest axis', () => {
    expect(meshOf(withElement({ rotation: { axis: 'x', angle: 22.5 } })).quads[0].normal).toEqual([0, 0, -1]);
  });

  it.each([
    ['a chain of references', { skin: '#base', base: 'freeminecraftmodels:skin' }, png],
    ['an object with options', { skin: { sprite: 'freeminecraftmodels:skin', force_translucent: true } }, png],
    ['a circle of references', { skin: '#base', base: '#skin' }, undefined],
    ['one of the game’s own textures', { skin: 'block/stone' }, undefined],
    ['nothing', {}, undefined],
  ])('follows a texture name to %s', (_, textures, image) => {
    const { quads, textures: found } = meshOf(withElement({}, textures));
    expect(found[quads[0].texture].png).toBe(image);
  });

  it('draws nothing, and never throws, whatever the file holds', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        for (const json of [value, { elements: [value] }]) expect(meshOf(json).quads).toEqual([]);
      }),
    );
  });
});
