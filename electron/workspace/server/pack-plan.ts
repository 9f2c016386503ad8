// The pack's part of an install.
import type { Disk } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import type { FileWrite } from '#core/files/plan';
import { zipChunks } from '#core/files/zip/write';
import type { InstallOutcome } from '#core/install/outcome';
import { ON_SERVER } from '#core/install/places';
import { withOurPackFirst } from '#core/install/priority-order';
import type { PackContents } from '#core/project/contents';
import { combinedPack } from '#core/project/packs';
import { bestCompression } from '../compression';
import { CannotRun } from '../failure';
import { heldContent, versionOf } from '../plans/versions';
import type { KnownDigests } from './digests';
import { readingFrom } from './listing';
import { fetchFile, packPathOn } from './survey';

export interface PackPlan extends Pick<InstallOutcome, 'pack' | 'notes'> {
  changes: FileWrite[];
}

export async function planPack(disk: Disk, contents: PackContents, digests: KnownDigests): Promise<PackPlan> {
  const path = await packPathOn(disk);
  const entry = await readingFrom(path, disk.stat(path));
  if (entry && entry.kind !== 'file') throw inTheWay(path);

  const chunks = (): Iterable<Uint8Array> => zipChunks(combinedPack(contents, bestCompression));
  // A disk may still be sending one chunk while the next is made in its place.
  function* copies(): Generator<Uint8Array> {
    for (const chunk of chunks()) yield chunk.slice();
  }
  const { sha1, size } = await versionOf(chunks());
  const write = { path, before: entry && (await digests.versionAt(path, entry)), after: { sha1, size, read: copies } };
  const { changes = [], notes = [] } =
    path === ON_SERVER.mixedPack ? await planOrder(disk) : { notes: [howToHost(sha1)] };
  return { changes: [write, ...changes], notes, pack: { path, bytes: size, sha1 } };
}

export const inTheWay = (path: string): CannotRun =>
  new CannotRun(
    `Cannot install: ${path} on the server is a link, or a file where a folder should be, or the reverse. Move it away.`,
  );

async function planOrder(disk: Disk): Promise<Partial<PackPlan>> {
  const path = ON_SERVER.packOrder;
  const config = await fetchFile(disk, path, LIMITS.dataBytes);
  const edited = config ? withOurPackFirst(config.bytes) : 'it is missing, or no plain file';
  if (typeof edited !== 'string') return { changes: [{ path, before: config!.version, after: heldContent(edited) }] };
  const advice = 'List diptych.zip above FreeMinecraftModels under priorityOrder, or the server’s own pack wins';
  return { notes: [`${path} is left alone, since ${edited}. ${advice}.`] };
}

const howToHost = (sha1: string): string =>
  `The server has no ResourcePackManager, so host ${ON_SERVER.lonePack} yourself: put it on a web server, set resource-pack in server.properties to its address, set resource-pack-sha1=${sha1}, and restart.`;
