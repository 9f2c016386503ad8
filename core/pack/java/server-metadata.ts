// The server writes a flipbook's .mcmeta beside any texture whose size is not its UV size. Packs are merged file by
// file, so that one is served with our image unless we have a file at its path.
import type { Texture } from '../../model/model';
import { RELEASES } from '../../releases/releases';

export const animatesOnServer = ({ onServer: { declared }, image }: Texture): boolean =>
  declared !== undefined &&
  image !== undefined &&
  (image.width !== declared.uvWidth || declared.height !== declared.uvHeight);

/** The files beside which some release of the server has a false .mcmeta. `stills` are the pack's own. */
export function falselyAnimated(textures: readonly Texture[], stills: ReadonlySet<string>): string[] {
  const authored = textures.map(({ name }) => name);
  const onServers = Object.values(RELEASES).map((release) => release.textureFileNames(authored));
  return textures.flatMap((texture, index) => {
    if (!animatesOnServer(texture)) return [];
    const names = [`${texture.packName}.png`, ...onServers.map((files) => files[index]!)];
    // A flipbook's is false only where its name is one of our stills'.
    return names.filter((name) => stills.has(name) || (!texture.flipbook && /^[^.].*\.png$/.test(name)));
  });
}
