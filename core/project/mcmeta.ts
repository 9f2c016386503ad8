import { JAVA_VERSIONS, javaVersion } from '../pack/java/versions';

/** From this pack format on, clients read `min_format` and `max_format`, and refuse `supported_formats`. */
export const FIRST_RANGED_FORMAT = 65;

export const PACK_DESCRIPTION = 'FreeMinecraftModels, built with Diptych';

/** The major formats that the pack claims: from this version's to the newest that we know. */
export const servedFormats = (minecraft: string): [oldest: number, newest: number] => [
  javaVersion(minecraft).packFormat[0],
  JAVA_VERSIONS.at(-1)!.packFormat[0],
];

export function packMetadata(minecraft: string): object {
  const [oldest, newest] = servedFormats(minecraft);
  const [, minor] = javaVersion(minecraft).packFormat;
  return {
    pack: {
      description: PACK_DESCRIPTION,
      pack_format: oldest,
      ...(oldest < FIRST_RANGED_FORMAT && { supported_formats: [oldest, newest] }),
      min_format: minor === 0 ? oldest : [oldest, minor],
      // A bare major version takes in every minor one.
      max_format: newest,
    },
  };
}
