// The entries of the two packs that a build writes.
import type { Digest } from '../files/host';
import { type Compression, type ZipEntry, type ZipPart, entryOf } from '../files/zip/entry';
import { jsonBytes } from '../pack/layout';
import type { PackContents } from './contents';
import { PACK_DESCRIPTION } from './mcmeta';
import { stackedParts } from './merge';

/** Java's files, with the Bedrock bundle inside. */
export function* combinedPack(contents: PackContents, compression: Compression): Generator<ZipPart> {
  yield entryOf('pack.png', contents.icon);
  yield* stackedParts(contents, compression);
}

/** The bundle, with paths from its own root, as a Bedrock pack. */
export function bedrockPack(contents: PackContents, bundle: ZipEntry[], digest: Digest): ZipEntry[] {
  const kept = bundle.filter(({ path }) => path !== 'manifest.json' && path !== 'pack_icon.png');
  const entries = [entryOf('pack_icon.png', contents.icon), ...kept];
  return [entryOf('manifest.json', jsonBytes(manifest(contents, contentDigest(entries, digest), digest))), ...entries];
}

/** The same for the same files, however they are compressed. */
function contentDigest(entries: Iterable<ZipEntry>, digest: Digest): string {
  return digest(Array.from(entries, ({ path, crc, size }) => `${crc} ${size} ${path}`).join('\n'));
}

function manifest({ name, profile, settings }: PackContents, content: string, digest: Digest): object {
  const packId = settings.packId || name;
  const uuidOf = (part: string): string => uuid(digest(JSON.stringify(['diptych', packId, profile ?? '', part])));
  // Clients fetch a pack again when its version differs. Each part stays below 2^15, which all of them accept.
  const version = [0, 4, 8].map((at) => 1 + (parseInt(content.slice(at, at + 4), 16) % 0x7fff));
  return {
    format_version: 2,
    header: {
      name: profile === undefined ? packId : `${packId} (${profile})`,
      description: PACK_DESCRIPTION,
      uuid: uuidOf('header'),
      version,
      min_engine_version: [1, 21, 0],
    },
    modules: [{ type: 'resources', uuid: uuidOf('resources'), version }],
  };
}

/** With the version and variant digits of a UUID that is made from a name. */
const uuid = (hex: string): string => hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-5$3-8$4-$5');
