import type { Image } from '../../files/host';
import { texelCounter, texelsUnder } from '../../model/texel-counts';
import type { Mesh, Quad } from './mesh';

/** The faces that may show a texel which is neither solid nor clear. `images` has those textures that were decoded. */
export function translucentQuads({ quads, textures }: Mesh, images: readonly (Image | undefined)[]): Quad[] {
  const tests = textures.map(({ png, strip, sequence, alpha }, texture): ((quad: Quad) => boolean) => {
    const image = images[texture];
    if (alpha === 'tested' || alpha === 'glow') return () => false;
    if (!image || sequence) return () => png !== undefined;
    const count = texelCounter(image, (value) => value > 0 && value < 255);
    return (quad) => (strip ? count(0, 0, image.width, image.height) : count(...texelsUnder(quad, image))) > 0;
  });
  return quads.filter((quad) => tests[quad.texture]!(quad));
}
