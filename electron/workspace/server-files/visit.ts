import { compareText } from '#core/base/compare-text';
import type { Disk, DiskEntry } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import { inFolder } from '#core/files/paths';
import { textOf } from '#core/files/text';
import { type Problem, problem } from '#core/problems/problem';
import type { ServerText } from '#core/server-folder/reading';
import { codeOf, describeFailure } from '../failure';
import { firstBytes } from './jar';

/** Enough to hide a distant server's delay, and far below any limit on open files. */
const AT_ONCE = 16;
/** Any other failure of a distant disk is the connection's. */
const FAULTS_OF_ONE_FILE = ['EACCES', 'EPERM', 'EISDIR', 'ELOOP'];

export interface ServerDisk {
  /** At the server's root. */
  disk: Disk;
  /** The root's real path, if it is on this machine. */
  localRoot?: string;
}

export interface ListedFile extends DiskEntry {
  path: string;
}

/** What was made of each file, by its path, size and date. */
export type ServerFindings = Map<string, unknown>;

/** One look at a server's files. What cannot be read becomes a problem, and what has not changed is not read again. */
export class ServerVisit {
  readonly problems: Problem[] = [];
  readonly folders = new Set<string>();
  readonly findings: ServerFindings = new Map();
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private listed = 0;

  constructor(
    readonly server: ServerDisk,
    private readonly earlier: ServerFindings = new Map(),
  ) {}

  async file(path: string): Promise<ListedFile | undefined> {
    const entry = await this.attempt(path, (disk) => disk.stat(path));
    return entry && entry.kind !== 'folder' && entry.kind !== 'other' ? { ...entry, path } : undefined;
  }

  /** In the order of their names, less the hidden ones. */
  async list(folder: string): Promise<ListedFile[]> {
    const entries = (await this.attempt(folder, (disk) => disk.list(folder))) ?? [];
    this.folders.add(folder);
    return entries
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => compareText(a.name, b.name))
      .map((entry) => ({ ...entry, path: inFolder(folder, entry.name) }));
  }

  /** Everything below a folder but its folders. No link is followed, since it could lead anywhere. */
  async below(folder: string): Promise<ListedFile[]> {
    if (this.listed > LIMITS.projectFiles) return [];
    const entries = await this.list(folder);
    const wasWithin = this.listed <= LIMITS.projectFiles;
    if ((this.listed += entries.length) > LIMITS.projectFiles && wasWithin)
      this.tooLarge(
        folder,
        `The plugins’ folders hold more than ${LIMITS.projectFiles} files, so some are not checked.`,
      );
    const nested = entries.map(async (entry) => (entry.kind === 'folder' ? this.below(entry.path) : [entry]));
    return (await Promise.all(nested)).flat();
  }

  async text(file: ListedFile | undefined): Promise<ServerText | undefined> {
    return (
      file && this.whole(file, LIMITS.dataBytes, (bytes) => ({ file: file.path, text: textOf(bytes), onServer: true }))
    );
  }

  async whole<Made>(file: ListedFile, limit: number, make: (bytes: Uint8Array) => Made): Promise<Made | undefined> {
    if (file.size <= limit) return this.madeFrom(file, async (disk) => make(await firstBytes(disk, file.path, limit)));
    this.tooLarge(file.path, `The file is larger than ${limit / 2 ** 20} MiB, so it is not checked.`);
    return undefined;
  }

  async madeFrom<Made>(file: ListedFile, make: (disk: Disk) => Promise<Made>): Promise<Made | undefined> {
    const key = `${file.size} ${file.modified} ${file.path}`;
    const made = (this.earlier.get(key) as Made | undefined) ?? (await this.attempt(file.path, make));
    // A link's size and date say nothing of what it leads to.
    if (file.kind === 'file') this.findings.set(key, made);
    return made;
  }

  private async attempt<Result>(path: string, work: (disk: Disk) => Promise<Result>): Promise<Result | undefined> {
    if (this.running < AT_ONCE) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work(this.server.disk);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      if (!this.server.localRoot && !FAULTS_OF_ONE_FILE.includes(codeOf(error))) throw error;
      const message = `${path} cannot be read, so it is not checked: ${describeFailure(error).replace(/\.$/, '')}.`;
      this.problems.push(
        problem('file-unreadable', path, { message, fix: 'Check its permissions.', severity: 'warning' }),
      );
      return undefined;
    } finally {
      const next = this.waiting.pop();
      if (next) next();
      else this.running--;
    }
  }

  private tooLarge(path: string, message: string): void {
    const fix = 'Move what the plugins do not need elsewhere.';
    this.problems.push(problem('file-too-large', path, { message, fix, severity: 'warning' }));
  }
}
