// Converted models, kept between runs. The cache only ever saves time, so none of its failures is reported.
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rm,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { threadId } from 'node:worker_threads';
import { digest } from '../digest';
import { WORKER_SCRIPT } from './precompiled';

const CACHE_BYTES = 512 * 2 ** 20;
const CHECKSUM_LENGTH = 40;
/** Nothing else in the folder is ever removed. */
const OWN_NAME = /^[0-9a-f]{40}\.model(\.\d+-\d+)?$/;
/** Holds a mark for each `MARK_BYTES` written since the last trim, so that a run need not measure every entry. */
const TALLY = 'written-since-trim';
const MARK_BYTES = 2 ** 14;
const SLACK_BYTES = 32 * 2 ** 20;

let program: string | undefined;

/** The worker is one whole bundle, so this changes with any code that a result depends on. */
export const programDigest = (): string =>
  (program ??= digest(readFileSync(WORKER_SCRIPT), process.versions.zlib, process.versions.v8));

export function cacheFolder(): string {
  const { DIPTYCH_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (DIPTYCH_CACHE) return resolve(DIPTYCH_CACHE);
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'Diptych', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/Diptych');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'diptych');
}

/** Gives nothing for an entry that is missing or damaged. */
export function readCached(folder: string, key: string): unknown {
  try {
    const file = join(folder, `${key}.model`);
    const bytes = readFileSync(file);
    const body = bytes.subarray(CHECKSUM_LENGTH);
    if (bytes.toString('latin1', 0, CHECKSUM_LENGTH) !== digest(key, body)) return undefined;
    const now = new Date();
    utimesSync(file, now, now);
    return deserialize(body);
  } catch {
    return undefined;
  }
}

export function writeCached(folder: string, key: string, value: unknown): void {
  const file = join(folder, `${key}.model`);
  const draft = `${file}.${process.pid}-${threadId}`;
  try {
    const body = serialize(value);
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, Buffer.concat([Buffer.from(digest(key, body)), body]));
    renameSync(draft, file);
    appendFileSync(join(folder, TALLY), '.'.repeat(Math.ceil(body.length / MARK_BYTES)));
  } catch {
    // The next run converts the model again. Half a draft would only take up what room there is.
    rm(draft, () => undefined);
  }
}

/** Once more than the slack has been written, removes the entries that were used longest ago until the rest fit. */
export function trimCache(folder: string, mostBytes = CACHE_BYTES, slackBytes = SLACK_BYTES): void {
  try {
    if (statSync(join(folder, TALLY)).size * MARK_BYTES <= slackBytes) return;
    const files = readdirSync(folder).flatMap((name) => (OWN_NAME.test(name) ? join(folder, name) : []));
    const entries = files.map((file) => ({ file, stats: statSync(file) }));
    let total = 0;
    for (const { file, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      total += stats.size;
      if (total > mostBytes) rmSync(file);
    }
    rmSync(join(folder, TALLY));
  } catch {
    // Nothing has been written, or another process is at work here. The next run trims it.
  }
}
