import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import { identityOf } from './scan';

/** How long an editor's save may pause between its steps. */
const QUIET_MS = 25;
/** A steady stream of changes, as in a checkout, is still reported this often. */
const LONGEST_WAIT_MS = 500;
/** For a folder that is missing or has moved, or that the system will not watch. */
const POLL_MS = 1000;

// These systems watch a whole tree at once, and on Windows a watched subfolder would stop its parent being renamed.
const RECURSIVE = process.platform === 'win32' || process.platform === 'darwin';

/**
 * Says when something may have changed in a set of folders. It does not say what: systems drop, merge and misname
 * events, so the caller scans again and compares.
 */
export class FolderWatcher {
  private readonly watched = new Map<string, { identity: string; watcher: FSWatcher }>();
  private timer?: NodeJS.Timeout;
  private poll?: NodeJS.Timeout;
  private waitingSince = 0;

  constructor(private readonly onStir: () => void) {}

  /**
   * `folders` gives an identity for each real path, so that a folder that was replaced is watched afresh.
   * While `root` is not among them, it is looked for from time to time. Nothing below a `shallow` one is watched for its sake.
   */
  follow(folders: ReadonlyMap<string, string>, root: string, shallow: ReadonlySet<string> = new Set()): void {
    for (const [path, { identity }] of this.watched) if (folders.get(path) !== identity) this.drop(path);

    let blind = !folders.has(root);
    for (const [path, identity] of folders) {
      // The top of a drive or a network share is its own parent.
      const isCovered =
        RECURSIVE && dirname(path) !== path && folders.has(dirname(path)) && !shallow.has(dirname(path));
      if (isCovered || this.watched.has(path)) continue;
      if (!this.add(path, identity, RECURSIVE && !shallow.has(path))) blind = true;
    }
    // A watcher goes with its folder, and may not say that it has left, such as for the bin.
    const hasMoved = (): boolean => identityOf(root) !== folders.get(root);
    clearInterval(this.poll);
    this.poll = setInterval(() => (blind || hasMoved()) && this.onStir(), POLL_MS);
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    clearInterval(this.poll);
    for (const path of this.watched.keys()) this.drop(path);
  }

  private add(path: string, identity: string, recursive: boolean): boolean {
    try {
      const watcher = watch(path, { recursive }, () => this.stir());
      watcher.on('error', () => {
        this.drop(path);
        this.stir();
      });
      this.watched.set(path, { identity, watcher });
      // Whatever came between the caller's scan and this moment raised no event.
      this.stir();
      return true;
    } catch {
      return false;
    }
  }

  private drop(path: string): void {
    this.watched.get(path)?.watcher.close();
    this.watched.delete(path);
  }

  private stir(): void {
    if (!this.timer) this.waitingSince = performance.now();
    else if (performance.now() - this.waitingSince > LONGEST_WAIT_MS) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.onStir();
    }, QUIET_MS);
  }
}
