import { nodeCodecs } from '#electron/workspace/codecs';
import { textureOf } from './models';

/** Opaque, and quick to make at any size. */
export function whiteTexture(side) {
  const png = nodeCodecs.encodePng({ width: side, height: side, pixels: new Uint8Array(4 * side * side).fill(255) });
  return { ...textureOf(), width: side, height: side, source: `data:image/png;base64,${nodeCodecs.encodeBase64(png)}` };
}
