import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Paint } from '#core/model/paint';
import { nodeCodecs } from '#electron/workspace/codecs';
import { read } from '#test/support/host';
import { modelOf } from '#test/support/models';
import { paintedTexture } from '#test/support/painted';

it('finds the same texels under any face, however many have been asked about', () => {
  const corner = fc.tuple(fc.nat(15), fc.nat(15));
  fc.assert(
    fc.property(
      fc.array(corner, { maxLength: 4 }),
      fc.array(fc.tuple(corner, corner), { minLength: 40, maxLength: 40 }),
      (specks, faces) => {
        const alphaAt = (x, y) => (specks.some(([u, v]) => u === x && v === y) ? 100 : 0);
        const { textures } = read(modelOf({ textures: [paintedTexture((x, y) => [1, 2, 3, alphaAt(x, y)])] }));
        const paint = new Paint(textures, nodeCodecs);
        for (const [[x1, y1], [x2, y2]] of faces) {
          const uv = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2) + 1, Math.max(y1, y2) + 1];
          const isPainted = specks.some(([u, v]) => u >= uv[0] && u < uv[2] && v >= uv[1] && v < uv[3]);
          const face = { side: 'north', uv, texture: 0, rotation: 0 };
          expect([paint.isClear(face), paint.blends(face)]).toEqual([!isPainted, isPainted]);
        }
      },
    ),
    { numRuns: 30, seed: 3 },
  );
});
