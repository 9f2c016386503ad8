// What an install needs to know of a server before it reads any model.
import { buffer } from 'node:stream/consumers';
import type { Disk } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import type { OldContent } from '#core/files/plan';
import { ON_SERVER } from '#core/install/places';
import { type InstalledProject, readInstallRecord } from '#core/install/record';
import { releaseOf } from '#core/releases/releases';
import { loadedModelsFolder } from '#core/server-folder/layout';
import type { Settings } from '#core/settings/settings';
import { digest } from '../digest';
import { CannotRun } from '../failure';
import { readingFrom } from './listing';

export interface FetchedFile {
  bytes: Uint8Array;
  version: OldContent;
}

export const isOnServer = async (disk: Disk, path: string): Promise<boolean> =>
  (await readingFrom(path, disk.stat(path))) !== undefined;

/** From the server's root. It need not exist yet. */
export async function modelsFolderOn(disk: Disk, settings: Pick<Settings, 'server'>): Promise<string> {
  const entries = await readingFrom(ON_SERVER.plugin, disk.list(ON_SERVER.plugin));
  const names = entries.filter(({ kind }) => kind !== 'file').map(({ name }) => name);
  return loadedModelsFolder(names, releaseOf(settings));
}

/** Nothing unless it is a plain file, of a size that a text can have. */
export async function fetchFile(disk: Disk, path: string, mostBytes: number): Promise<FetchedFile | undefined> {
  const entry = await readingFrom(path, disk.stat(path));
  if (entry?.kind !== 'file' || entry.size > mostBytes) return undefined;
  const bytes = await readingFrom(path, buffer(disk.read(path)));
  return { bytes, version: { sha1: digest(bytes), size: bytes.length, modified: entry.modified } };
}

export async function packPathOn(disk: Disk): Promise<string> {
  return (await isOnServer(disk, ON_SERVER.packManager)) ? ON_SERVER.mixedPack : ON_SERVER.lonePack;
}

export interface FetchedRecord {
  projects: InstalledProject[];
  version?: OldContent;
  isDamaged: boolean;
}

export async function fetchRecord(disk: Disk): Promise<FetchedRecord> {
  const file = await fetchFile(disk, ON_SERVER.record, LIMITS.fileBytes);
  const record = file ? readInstallRecord(file.bytes) : [];
  if (record === 'newer')
    throw new CannotRun(`${ON_SERVER.record} is from a newer Diptych, so this one leaves the server alone.`);
  return { projects: record === 'damaged' ? [] : record, version: file?.version, isDamaged: record === 'damaged' };
}
