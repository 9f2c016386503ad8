import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { crc32 } from '#core/files/zip/entry';
import { nodeCodecs } from '#electron/workspace/codecs';
import { pngOf } from '#test/support/models';

const u32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const chunk = (name, data) => {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  return Buffer.concat([u32(data.length), body, u32(crc32(body))]);
};

// Colour type, channels and bit depth.
const KINDS = [
  [0, 1, [1, 2, 4, 8, 16]],
  [2, 3, [8, 16]],
  [3, 1, [1, 2, 4, 8]],
  [4, 2, [8, 16]],
  [6, 4, [8, 16]],
].flatMap(([type, channels, depths]) => depths.map((depth) => ({ type, channels, depth })));
// The pass of each pixel in a block of eight by eight.
const INTERLACE = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

function pngFrom({ type, channels, depth }, width, height, interlaced, keyed, noise) {
  let next = 0;
  const bytes = (length) => Array.from({ length }, () => noise[next++ % noise.length]);
  const rows = [...(interlaced ? '1234567' : '1')].flatMap((pass) =>
    Array.from({ length: height }, (_, y) => {
      const pixels = Array.from({ length: width }).filter((_, x) => !interlaced || INTERLACE[y % 8][x % 8] === pass);
      return pixels.length > 0 ? [bytes(1)[0] % 5, ...bytes(Math.ceil((pixels.length * channels * depth) / 8))] : [];
    }).flat(),
  );
  return Buffer.concat([
    pngOf().subarray(0, 8),
    chunk('IHDR', [...u32(width), ...u32(height), depth, type, 0, 0, Number(interlaced)]),
    ...(type === 3 ? [chunk('PLTE', bytes(768))] : []),
    ...(keyed && type < 4 ? [chunk('tRNS', type === 3 ? bytes(9) : Array(2 * channels).fill(0))] : []),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  ]);
}

test('every kind of PNG decodes as another library decodes it', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const noise = fc.array(fc.oneof(fc.constant(0), fc.nat(255)), { minLength: 1, maxLength: 50 });
  fc.assert(
    fc.property(fc.constantFrom(...KINDS), side, side, fc.boolean(), fc.boolean(), noise, (...recipe) => {
      const png = pngFrom(...recipe);
      expect(PNG.sync.read(png).data.equals(nodeCodecs.decodePng(png).pixels)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('so does the kind that Blockbench saves, under every filter, flat or busy', () => {
  const side = fc.integer({ min: 1, max: 12 });
  const byte = fc.oneof({ arbitrary: fc.constant(0), weight: 3 }, fc.constantFrom(4, 127, 128, 255), fc.nat(255));
  fc.assert(
    fc.property(side, side, fc.array(byte, { minLength: 1, maxLength: 90, size: 'max' }), (width, height, noise) => {
      const png = pngFrom({ type: 6, channels: 4, depth: 8 }, width, height, false, false, noise);
      expect(PNG.sync.read(png).data.equals(nodeCodecs.decodePng(png).pixels)).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('what is encoded decodes to the same pixels', () => {
  const image = nodeCodecs.decodePng(pngOf(40, 9));
  expect(PNG.sync.read(Buffer.from(nodeCodecs.encodePng(image))).data.equals(image.pixels)).toBe(true);
});

test('a PNG that is cut anywhere before its end mark is not whole', () => {
  const png = pngOf(8);
  expect(nodeCodecs.isWholePng(png)).toBe(true);
  for (let length = 0; length < png.length - 8; length++)
    expect(nodeCodecs.isWholePng(png.subarray(0, length))).toBe(false);
});
