import { createHash } from 'node:crypto';
import { closeSync, fdatasync, openSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { WrittenFile } from '#core/project/report';

/** Writes a new file a piece at a time, and measures it on the way. */
export async function streamToFile(
  file: string,
  chunks: Iterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<Omit<WrittenFile, 'name'>> {
  const hash = createHash('sha1');
  let bytes = 0;
  const handle = await open(file, 'wx');
  let spare = new Uint8Array(0);
  let writing = Promise.resolve();
  try {
    for (const chunk of chunks) {
      signal?.throwIfAborted();
      hash.update(chunk);
      bytes += chunk.length;
      await writing;
      // The disk takes a copy, while the next chunk is made in this one's place.
      if (spare.length < chunk.length) spare = new Uint8Array(2 * chunk.length);
      spare.set(chunk);
      writing = writeAll(handle, spare.subarray(0, chunk.length));
    }
  } finally {
    await writing.finally(() => handle.close());
  }
  return { bytes, sha1: hash.digest('hex') };
}

/** `writeFile` goes in small pieces, each of which waits for this thread. */
async function writeAll(handle: FileHandle, bytes: Uint8Array): Promise<void> {
  for (let done = 0; done < bytes.length;) done += (await handle.write(bytes, done)).bytesWritten;
}

/** Without this, a power cut soon after a rename could leave the new name on an empty file. */
export async function flushToDisk(file: string): Promise<void> {
  // Opened at once, so that the disk is at work while this thread is busy.
  const descriptor = openSync(file, 'r+');
  await promisify(fdatasync)(descriptor).finally(() => closeSync(descriptor));
}
