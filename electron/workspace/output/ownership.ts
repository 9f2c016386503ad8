import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { folded, folderOf } from '#core/files/paths';
import type { OldContent } from '#core/files/plan';
import type { WrittenFile } from '#core/project/report';
import { digestOfFile } from '../digest';

/** What stands at a name in the output folder. A file is `own` while it is exactly as a build wrote it. */
export type Occupant =
  { kind: 'none'; version?: undefined } | { kind: 'own' | 'foreign'; name: string; version?: OldContent };

/** Tells the files that earlier builds wrote from everyone else's. */
export class Ownership {
  private readonly written: Set<string>;
  private readonly folders = new Map<string, string | undefined>();

  constructor(
    private readonly out: string,
    recorded: readonly WrittenFile[],
  ) {
    // Folded, since a disk that ignores case answers to the new spelling with the old file.
    this.written = new Set(recorded.map(({ name, sha1 }) => `${sha1} ${folded(name)}`));
  }

  occupantOf(name: string): Occupant {
    const obstacle = this.obstacleIn(folderOf(name));
    if (obstacle !== undefined) return { kind: 'foreign', name: obstacle };
    const stats = lstatSync(join(this.out, name), { throwIfNoEntry: false });
    if (!stats) return { kind: 'none' };
    if (!stats.isFile()) return { kind: 'foreign', name };
    const sha1 = digestOfFile(join(this.out, name));
    const version = { sha1, size: stats.size, modified: stats.mtimeMs };
    return { kind: this.written.has(`${sha1} ${folded(name)}`) ? 'own' : 'foreign', name, version };
  }

  /** The first step on the way that is a file, or a link, which could lead out of the output folder. */
  private obstacleIn(folder: string): string | undefined {
    if (folder !== '' && !this.folders.has(folder)) {
      const above = this.obstacleIn(folderOf(folder));
      const stats = above === undefined ? lstatSync(join(this.out, folder), { throwIfNoEntry: false }) : undefined;
      this.folders.set(folder, stats && !stats.isDirectory() ? folder : above);
    }
    return this.folders.get(folder);
  }
}
