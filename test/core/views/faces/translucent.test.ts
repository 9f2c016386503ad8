import { expect, test } from 'vitest';
import { translucentQuads } from '#core/views/faces/translucent';

const png = new Uint8Array();
/** A clear texel, a translucent one and a solid one, each with a face of its own. */
const image = { width: 3, height: 1, pixels: Uint8Array.from([0, 128, 255].flatMap((alpha) => [9, 9, 9, alpha])) };
const quads = [0, 1, 2].map((bone) => ({ bone, texture: 0, uvs: Array(4).fill([(bone + 0.5) / 3, 0.5]) }));

test.each([
  ['only the face over a translucent texel', { png }, image, [1]],
  ['every face of a flipbook that has such a texel', { png, strip: {} }, image, [0, 1, 2]],
  ['every face of an image that was not decoded', { png }, undefined, [0, 1, 2]],
  ['no face of a placeholder', {}, undefined, []],
])('%s blends', (_, texture, decoded, wanted) => {
  expect(translucentQuads({ quads, textures: [texture] }, [decoded]).map(({ bone }) => bone)).toEqual(wanted);
});
