// A file's content, with many requests under way: one at a time, each block would wait out a round trip.
import type { Chunks } from '#core/files/disk';
import type { SftpSession } from './session';

/** Every host takes packets of 32 KiB, headers included. */
const BLOCK = 31 * 1024;
const BLOCKS_UNDER_WAY = 64;

/** `size` only saves requests. A file that has grown is read to its end. */
export async function* readBlocks(session: SftpSession, handle: Buffer, size: number): AsyncGenerator<Uint8Array> {
  const underWay: Promise<Buffer>[] = [];
  for (let next = 0; ;) {
    for (; underWay.length === 0 || (underWay.length < BLOCKS_UNDER_WAY && next <= size); next += BLOCK)
      underWay.push(awaitedLater(readBlock(session, handle, next, size)));
    const block = await underWay.shift()!;
    if (block.length > 0) yield block;
    if (block.length < BLOCK) return;
  }
}

/** Cut short at the file's end. */
export async function readStretch(
  session: SftpSession,
  handle: Buffer,
  start: number,
  length: number,
): Promise<Buffer> {
  const blocks: Buffer[] = [];
  for (let done = 0; done < length; done += BLOCK * BLOCKS_UNDER_WAY) {
    const count = Math.min(BLOCKS_UNDER_WAY, Math.ceil((length - done) / BLOCK));
    const starts = Array.from({ length: count }, (_, index) => start + done + index * BLOCK);
    blocks.push(...(await Promise.all(starts.map((at) => readBlock(session, handle, at, start + length)))));
  }
  return Buffer.concat(blocks).subarray(0, length);
}

/** Short only at the file's end, although a host may send less than it is asked for. */
async function readBlock(session: SftpSession, handle: Buffer, start: number, size: number): Promise<Buffer> {
  const block = Buffer.allocUnsafe(BLOCK);
  for (let filled = 0; ;) {
    const count = await session.ask<number>((sftp, done) =>
      sftp.read(handle, block, filled, BLOCK - filled, start + filled, done),
    );
    filled += count;
    if (count === 0 || filled === BLOCK || start + filled === size) return block.subarray(0, filled);
  }
}

export async function writeBlocks(session: SftpSession, handle: Buffer, content: Chunks): Promise<void> {
  const underWay: Promise<void>[] = [];
  let position = 0;
  for await (const chunk of content) {
    for (let at = 0; at < chunk.length; at += BLOCK) {
      if (underWay.length === BLOCKS_UNDER_WAY) await underWay.shift();
      const block = Buffer.from(chunk.buffer, chunk.byteOffset + at, Math.min(BLOCK, chunk.length - at));
      underWay.push(
        awaitedLater(session.ask((sftp, done) => sftp.write(handle, block, 0, block.length, position, done))),
      );
      position += block.length;
    }
  }
  await Promise.all(underWay);
}

/** It may fail before its turn comes, or never get one. */
function awaitedLater<Result>(promise: Promise<Result>): Promise<Result> {
  promise.catch(() => undefined);
  return promise;
}
