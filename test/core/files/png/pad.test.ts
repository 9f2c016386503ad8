import { expect, test } from 'vitest';
import { blankImage } from '#core/files/image';
import { padImage, paddedUvScale } from '#core/files/png/pad';

test.each([
  [25, 25, 1],
  [8, 20, 3],
  [32, 5, 2],
])('frames of %i by %i keep each texel under its scaled UV, and repeat their edge', (width, height, frames) => {
  const image = blankImage(width, height * frames);
  const texels = new Uint32Array(image.pixels.buffer);
  texels.forEach((_, at) => (texels[at] = at + 1));
  const padded = padImage(image, frames);
  const rows = padded.height / frames;
  expect([padded.width % 16, rows % 16]).toEqual([0, 0]);

  const [u, v] = paddedUvScale(width, height);
  expect([u * padded.width, v * rows]).toEqual([width, height]);
  const wanted = Uint32Array.from({ length: padded.width * padded.height }, (_, at) => {
    const [x, y] = [at % padded.width, Math.floor(at / padded.width)];
    return texels[(Math.floor(y / rows) * height + Math.min(y % rows, height - 1)) * width + Math.min(x, width - 1)]!;
  });
  expect(new Uint32Array(padded.pixels.buffer)).toEqual(wanted);
});
