import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ServerReading } from '#core/server-folder/reading';
import type { AllowedFolders } from '../disk/bounds';
import { localDisk } from '../disk/local-disk';
import { identityOf } from '../disk/scan';
import { isServerRoot } from '../disk/server-root';
import { FolderWatcher } from '../disk/watcher';
import { readOwnServer } from '../server-files/own-server';
import { readServer } from '../server-files/read';

/** The server that a project is held against: the chosen one, or else its own. One on this machine is followed. */
export class ProjectServer {
  reading?: ServerReading;
  /** True until the project's own server is first read. Its settings are not known before that. */
  isAwaited = false;
  chosen?: ServerReading;
  private readonly watcher?: FolderWatcher;
  /** Only the latest read counts. */
  private reads = 0;

  constructor(
    private readonly bounds: () => AllowedFolders,
    { server, watch }: { server?: ServerReading; watch?: boolean },
    private readonly onRead: () => void,
  ) {
    if (watch) this.watcher = new FolderWatcher(() => void this.read());
    this.choose(server);
  }

  choose(server: ServerReading | undefined): void {
    this.chosen = this.reading = server;
    this.isAwaited = !server && isServerRoot(this.bounds().root);
    this.reads++;
    this.follow();
    if (this.isAwaited) void this.read();
  }

  close(): void {
    this.reads++;
    this.watcher?.close();
  }

  private async read(): Promise<void> {
    const turn = ++this.reads;
    const localRoot = this.chosen?.localRoot;
    const reading = await (localRoot
      ? readServer({ disk: localDisk(localRoot), localRoot }, { last: this.reading })
      : readOwnServer(this.bounds(), this.reading));
    if (turn !== this.reads) return;
    const differs = !isDeepStrictEqual(reading, this.reading);
    if (differs) this.reading = reading;
    this.isAwaited = false;
    this.follow();
    if (differs) this.onRead();
  }

  private follow(): void {
    const root = this.reading?.localRoot;
    if (!root) return this.watcher?.close();
    const places = ['', ...this.reading!.folders].map((folder) => join(root, folder));
    const folders = new Map(places.map((place) => [place, identityOf(place)] as const).filter(([, found]) => found));
    this.watcher?.follow(folders, root, new Set(places));
  }
}
