// Textures painted texel by texel, and what a view shows of them.
import { PNG } from 'pngjs';
import { sequencePlayer } from '#core/views/faces/sequence';
import { seekStrip } from '#core/views/faces/strip';
import { nodeCodecs } from '#electron/workspace/codecs';
import { facesOf, textureOf } from './models';

/** `paint` gives the RGBA at x, y. */
export function paintedTexture(paint, { width = 16, height = width, ...fields } = {}) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.set(paint(i % width, Math.floor(i / width)), i * 4);
  const source = `data:image/png;base64,${PNG.sync.write(image).toString('base64')}`;
  return textureOf({ width, height, source, ...fields });
}

/** Each frame's red is its number. */
export const flipbookOf = (frames, { side = 16, ...fields } = {}) =>
  paintedTexture((_, y) => [Math.floor(y / side), 0, 0, 255], {
    width: side,
    height: side * frames,
    uv_height: side,
    ...fields,
  });

export const allFaces = (uv, texture = 0) =>
  Object.fromEntries(Object.keys(facesOf()).map((side) => [side, { uv, texture }]));

/** The RGBA in the middle of a face at a tick. */
export function colourAt(mesh, quad, tick = 0) {
  const { png, strip, sequence } = mesh.textures[quad.texture];
  const { width, height, pixels } = nodeCodecs.decodePng(sequence?.pngs[sequencePlayer(sequence)(tick)] ?? png);
  const [u, v] = [0, 1].map((axis) => (quad.uvs[0][axis] + quad.uvs[2][axis]) / 2);
  const row = Math.floor((((strip ? seekStrip({}, strip, tick).frame : 0) + v) * height) / (strip?.rows ?? 1));
  const at = 4 * (row * width + Math.floor(u * width));
  return [...pixels.subarray(at, at + 4)];
}
