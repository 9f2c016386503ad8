import { unzlibSync } from 'fflate';
import { remembered } from '#core/base/remember';
import type { Image } from '#core/files/host';
import { decodePng } from '#core/files/png/decode';
import { pngSize } from '#core/files/png/size';
import type { Mesh } from '#core/views/faces/mesh';

/** For one mesh. Decoding more would hold the window up. */
const MOST_TEXELS = 1024 * 1024;

/** A mesh's textures as texels, less those that are damaged or too large. The GPU gets its own from the browser. */
export const imagesOf = remembered(({ textures }: Mesh): (Image | undefined)[] => {
  let spare = MOST_TEXELS;
  return textures.map(({ png }) => {
    const size = png && pngSize(png);
    if (!size || size.width * size.height > spare) return undefined;
    spare -= size.width * size.height;
    try {
      return decodePng(png, (data, mostBytes) => unzlibSync(data, { out: new Uint8Array(mostBytes) }));
    } catch {
      return undefined;
    }
  });
});
