import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IDENTITY, rotationOf } from '#core/base/math/affine';
import { blankImage } from '#core/files/image';
import { boneBounds, facing } from '#core/views/faces/bounds';
import { boxQuads } from '#core/views/faces/mesh';
import { trimmed } from '#core/views/faces/trim';
import { about } from '#test/support/playback';

/** The bounds of a south face of 8 by 8 pixels, on an image of as many texels of which only some are painted. */
function boundsWith(painted, face = {}, texture = {}) {
  const image = blankImage(8, 8);
  for (const [x, y] of painted) image.pixels[4 * (8 * y + x) + 3] = 40;
  const faces = [{ side: 'south', uv: [0, 0, 1, 1], rotation: 0, texture: 0, ...face }];
  const quads = boxQuads(0, { from: [0, 0, 0], to: [8, 8, 0] }, IDENTITY, faces);
  const mesh = { quads, textures: [{ png: new Uint8Array(), ...texture }] };
  const [box] = boneBounds(trimmed(mesh, [mesh.textures[0].png && image]), [IDENTITY]);
  return box && [...box.from.slice(0, 2), ...box.to.slice(0, 2)];
}

test.each([
  ['a face is cut to its painted texels', {}, [1, 7, 2, 8]],
  ['reversed UVs mirror the cut', { uv: [1, 0, 0, 1] }, [6, 7, 7, 8]],
  ['turned UVs turn it', { rotation: 90 }, [7, 6, 8, 7]],
  ['UVs of no size show their one texel all over', { uv: [0.2, 0.1, 0.2, 0.1] }, [0, 0, 8, 8]],
])('%s', (_, face, wanted) => {
  expect(boundsWith([[1, 0]], face)).toEqual(about(wanted));
});

test('a clear face has no bounds, unless its image is missing or a flipbook', () => {
  expect(boundsWith([[7, 7]], { uv: [0, 0, 0.5, 0.5] })).toBeUndefined();
  for (const texture of [{ png: undefined }, { strip: {} }]) expect(boundsWith([], {}, texture)).toEqual([0, 0, 8, 8]);
});

test('the bounds are those of the painted texels, whichever they are', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { minLength: 1, maxLength: 4 }), (painted) => {
      const [xs, ys] = [painted.map(([x]) => x), painted.map(([, y]) => 7 - y)];
      const wanted = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
      expect(boundsWith(painted)).toEqual(about(wanted));
    }),
  );
});

test('a plane faces the camera only from its painted side, as it is posed', () => {
  const quads = boxQuads(0, { from: [0, 0, 0], to: [8, 0, 8] }, IDENTITY, [
    { side: 'up', uv: [0, 0, 1, 1], rotation: 0 },
  ]);
  expect([0, 180].map((x) => facing(quads, [rotationOf([x, 0, 0])], [0, 1, -1]).length)).toEqual([1, 0]);
});
