// What the server's files held at a size and a date, so that they need not be fetched to tell. It only ever saves time,
// and so is no part of a plan: an entry that a rollback or an edit has outdated no longer fits its file.
import { buffer } from 'node:stream/consumers';
import type { Disk, DiskEntry } from '#core/files/disk';
import { isObject, parseJson } from '#core/files/json';
import type { FileVersion, OldContent } from '#core/files/plan';
import { bytesOf, textOf } from '#core/files/text';
import { ON_SERVER } from '#core/install/places';
import { versionOf } from '../plans/versions';
import { readingFrom } from './listing';
import type { OpenServer } from './open';

const keyOf = (path: string, { size, modified }: DiskEntry): string => `${size} ${modified} ${path}`;

export class KnownDigests {
  private constructor(
    private readonly disk: Disk,
    private readonly known: Record<string, unknown>,
  ) {}

  /** On this machine a file is quickly read, so no date is trusted. */
  static async of({ disk, localRoot }: OpenServer): Promise<KnownDigests> {
    if (localRoot !== undefined) return new KnownDigests(disk, {});
    const json = parseJson(await buffer(disk.read(ON_SERVER.digests)).then(textOf, () => ''));
    return new KnownDigests(disk, !json.fault && isObject(json.value) ? json.value : {});
  }

  async versionAt(path: string, entry: DiskEntry): Promise<OldContent> {
    const { size, modified } = entry;
    const sha1 = this.known[keyOf(path, entry)];
    if (typeof sha1 === 'string') return { sha1, size, modified };
    return { ...(await readingFrom(path, versionOf(this.disk.read(path)))), modified };
  }

  /** Only while the journal is locked. */
  async save(versions: ReadonlyMap<string, FileVersion>, entries: ReadonlyMap<string, DiskEntry>): Promise<void> {
    const fresh = [...entries].flatMap(([path, entry]): [string, string][] => {
      const version = versions.get(path);
      return version?.size === entry.size ? [[keyOf(path, entry), version.sha1]] : [];
    });
    if (fresh.every(([key, sha1]) => this.known[key] === sha1)) return;
    const lasting = [...entries].map(([path, entry]) => keyOf(path, entry)).map((key) => [key, this.known[key]]);
    await this.disk.remove(ON_SERVER.digests);
    await this.disk.create(ON_SERVER.digests, [bytesOf(JSON.stringify(Object.fromEntries([...lasting, ...fresh])))]);
  }
}
