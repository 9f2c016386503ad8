import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ASSETS, bundlePaths } from '#core/pack/layout';
import { optimize } from '#core/project/optimize/optimize';
import { nodeCodecs } from '#electron/workspace/codecs';
import { convert, jsonIn } from '#test/support/host';
import { cubeOf, facesOf, modelOf, textureOf } from '#test/support/models';

const optimized = (model, options) => optimize(convert(model, options), nodeCodecs);

function sidesIn(conversion) {
  const { elements } = jsonIn(conversion, `${ASSETS}models/m/body.json`);
  const { bones } = jsonIn(conversion, bundlePaths('m').geometry)['minecraft:geometry'][0];
  return {
    java: elements.flatMap(({ faces }) => Object.keys(faces)).sort(),
    bedrock: bones.flatMap(({ cubes = [] }) => cubes.flatMap(({ uv }) => Object.keys(uv))).sort(),
  };
}

/** Clear, but for these texels. */
function sparseTexture(texels, height = 16) {
  const image = new PNG({ width: 16, height });
  for (const [x, y] of texels) image.data.set([9, 9, 9, 1], 4 * (16 * y + x));
  return textureOf({
    height,
    uv_height: 16,
    source: `data:image/png;base64,${PNG.sync.write(image).toString('base64')}`,
  });
}

test('a recompressed image has exactly the same pixels', () => {
  const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.oneof(fc.constant(255), fc.nat(255)));
  const side = fc.integer({ min: 1, max: 30 });
  const palette = fc.array(colour, { minLength: 1, maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(
      side,
      side,
      palette,
      fc.constantFrom(2, 4, 16, 400),
      fc.boolean(),
      (width, height, colours, most, opaque) => {
        const used = colours.slice(0, most).map((rgba) => (opaque ? rgba.with(3, 255) : rgba));
        const pixels = Uint8Array.from(Array.from({ length: width * height }, (_, i) => used[i % used.length]).flat());
        const decoded = PNG.sync.read(Buffer.from(nodeCodecs.encodeSmallestPng({ width, height, pixels })));
        expect([decoded.width, decoded.height, decoded.data.equals(pixels)]).toEqual([width, height, true]);
      },
    ),
  );
});

test('a smooth image survives filtering, and shrinks', () => {
  const model = modelOf({ textures: [textureOf({ width: 64 })] });
  const [before, after] = [convert(model), optimized(model)].map(
    ({ files }) => files[`${ASSETS}textures/entity/m/skin.png`],
  );
  expect(after.length).toBeLessThan(before.length);
  expect(nodeCodecs.decodePng(after)).toEqual(nodeCodecs.decodePng(before));
});

test('the edges of a flat cube go', () => {
  const sides = sidesIn(optimized(modelOf({ elements: [cubeOf('leaf', { from: [0, 0, 0], to: [4, 6, 0] })] })));
  expect(sides).toEqual({ java: ['north', 'south'], bedrock: ['north', 'south'] });
});

test('a face stays for one faint texel, and goes without one', () => {
  expect(sidesIn(optimized(modelOf({ textures: [sparseTexture([[3, 5]])] })))).toEqual({
    java: ['north'],
    bedrock: ['north'],
  });
});

test('a face that shows only in a later frame stays on Java', () => {
  expect(sidesIn(optimized(modelOf({ textures: [sparseTexture([[5, 17]], 32)] }))).java).toEqual(['east']);
});

test('a texture goes, from the pack and the atlas, unless a bone or the display model uses it', () => {
  const textures = [
    textureOf(),
    { ...sparseTexture([]), name: 'clear.png' },
    textureOf({ name: 'item.png' }),
    textureOf({ name: 'spare.png' }),
  ];
  const model = modelOf({ elements: [cubeOf(), cubeOf('ghost', { faces: facesOf(1) })], textures });
  const { files, summary } = optimized(model, { files: { 'm.json': { textures: { 2: 'item' }, elements: [] } } });
  const kept = Object.keys(files).filter((path) => path.startsWith(`${ASSETS}textures/`));
  expect(kept.map((path) => path.split('/').at(-1))).toEqual(['skin.png', 'item.png']);
  expect(summary.atlasTextures.map((id) => id.split('/').at(-1))).toEqual(['skin', 'item']);
});
