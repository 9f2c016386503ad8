import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Disk, DiskEntry } from '#core/files/disk';
import { inFolder } from '#core/files/paths';
import { digest } from '../digest';
import { codeOf } from '../failure';
import { removeTree, succeeds } from './folders';
import type { DiskFolder } from './run';

const HEARTBEAT_MS = 5000;
/** Process numbers come round again, and mean nothing on another machine. */
const ABANDONED_MS = 60_000;
const TRIES = 4;

const MACHINE = digest(hostname()).slice(0, 8);
const HOLDER = /^([0-9a-f]{8})-(\d+)-[0-9a-f]{8}$/;

/** The sole right to work in a folder. */
export interface FolderLock {
  /** A folder of its own for unfinished files, which goes with it. */
  path: string;
  release: () => Promise<void>;
}

const held = new Set<string>();

/**
 * Gives nothing if another holds the lock. Each makes its own folder and then looks for others', so two can never both
 * go ahead, not even when both clear away a dead one's.
 */
export async function lockFolder(place: DiskFolder, prefix: string): Promise<FolderLock | undefined> {
  for (let tries = 1; ; tries++) {
    const name = `${prefix}${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}`;
    const lock = await stake(place, name);
    const rival = await findRival(place, prefix, name).catch(async (error: unknown) => {
      await lock.release();
      throw error;
    });
    if (!rival) return lock;
    await lock.release();
    if (tries === TRIES) return undefined;
    await sleep(20 + 200 * Math.random());
  }
}

async function stake({ disk, folder }: DiskFolder, name: string): Promise<FolderLock> {
  const path = inFolder(folder, name);
  held.add(name);
  await disk.makeFolder(path).catch((error: unknown) => {
    held.delete(name);
    throw error;
  });
  // A new file has the disk's own time, whatever this machine's clock says.
  let beats = 0;
  let beating: Promise<unknown> = Promise.resolve();
  async function beat(): Promise<void> {
    await disk.create(`${path}/beat-${++beats}`, []);
    await disk.remove(`${path}/beat-${beats - 1}`);
  }
  const heart = setInterval(() => void (beating = succeeds(beat())), HEARTBEAT_MS).unref();
  return {
    path,
    async release() {
      clearInterval(heart);
      await beating;
      // What cannot be removed now, the next holder clears away.
      await succeeds(removeTree(disk, path));
      held.delete(name);
    },
  };
}

/** Clears away what the dead left, on the way. */
async function findRival({ disk, folder }: DiskFolder, prefix: string, own: string): Promise<boolean> {
  const entries = await disk.list(folder);
  const now = entries.find(({ name }) => name === own)?.modified;
  if (now === undefined) return true;
  for (const entry of entries) {
    const { name, kind } = entry;
    const [, machine, pid] = (name.startsWith(prefix) && HOLDER.exec(name.slice(prefix.length))) || [];
    if (!machine || name === own || kind !== 'folder') continue;
    const path = inFolder(folder, name);
    const running = machine !== MACHINE || (Number(pid) === process.pid ? held.has(name) : isRunning(Number(pid)));
    if (running && now - (await lastSignOfLife(disk, path, entry)) < ABANDONED_MS) return true;
    await succeeds(removeTree(disk, path));
  }
  return false;
}

async function lastSignOfLife(disk: Disk, path: string, lock: DiskEntry): Promise<number> {
  return (await disk.list(path)).reduce((last, { modified }) => Math.max(last, modified), lock.modified);
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
