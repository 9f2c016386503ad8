import { posix } from 'node:path';
import type { FileEntryWithStats, Stats } from 'ssh2';
import type { Chunks, Disk, DiskEntry } from '#core/files/disk';
import { codeOf } from '../../failure';
import { type SftpSession, failureOf } from './session';
import { readBlocks, readStretch, writeBlocks } from './transfer';

/** A host could list a name that leads a copy out of its folder. */
const PLAIN_NAME = /^(?!\.{0,2}$)[^/\\\0]+$/;

/** A folder of a host. Hosting panels may remove a folder with all that it holds, so a removal looks first. */
export function sftpDisk(session: SftpSession, root: string): Disk {
  const at = (path: string): string => posix.join(root, path);
  const link: Disk['link'] = (from, to) =>
    session.ask((sftp, done) => sftp.ext_openssh_hardlink(at(from), at(to), done));
  return {
    stat: (path) => entryAt(session, at(path)),
    async list(folder) {
      const listed = await listing(session, at(folder));
      return listed.filter(({ filename }) => PLAIN_NAME.test(filename)).map((one) => entryOf(one.filename, one.attrs));
    },
    read: (path) => read(session, at(path)),
    async readPart(path, start, length) {
      const handle = await session.ask<Buffer>((sftp, done) => sftp.open(at(path), 'r', done));
      return readStretch(session, handle, start, length).finally(() => close(session, handle).catch(() => undefined));
    },
    create: (path, content, replaces) => create(session, at(path), content, replaces && at(replaces)),
    move: (from, to) => move(session, at(from), at(to)),
    ...(session.offers('hardlink') && { link }),
    async remove(path) {
      const entry = await entryAt(session, at(path));
      if (entry?.kind === 'folder') throw failureOf('EISDIR');
      if (entry) await unlessMissing(session.ask((sftp, done) => sftp.unlink(at(path), done)));
    },
    makeFolder: (path) =>
      onFreeName(
        session,
        at(path),
        session.ask((sftp, done) => sftp.mkdir(at(path), done)),
      ),
    async removeFolder(path) {
      if ((await entryAt(session, at(path)))?.kind !== 'folder') throw failureOf('ENOENT');
      if ((await listing(session, at(path))).length > 0) throw failureOf('ENOTEMPTY', 'it is not empty');
      await session.ask((sftp, done) => sftp.rmdir(at(path), done));
    },
  };
}

function entryOf(name: string, stats: Stats): DiskEntry {
  const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'other';
  return { name, kind, size: stats.size, modified: stats.mtime * 1000 };
}

async function entryAt(session: SftpSession, place: string): Promise<DiskEntry | undefined> {
  const stats = await unlessMissing(session.ask<Stats>((sftp, done) => sftp.lstat(place, done)));
  return stats && entryOf(posix.basename(place), stats);
}

const statsBehind = (session: SftpSession, place: string): Promise<Stats | undefined> =>
  unlessMissing(session.ask<Stats>((sftp, done) => sftp.stat(place, done)));

async function listing(session: SftpSession, place: string): Promise<FileEntryWithStats[]> {
  const handle = await unlessMissing(session.ask<Buffer>((sftp, done) => sftp.opendir(place, done)));
  if (!handle) return [];
  const entries: FileEntryWithStats[] = [];
  try {
    // A part at a time, so that a long listing does not look like silence. Status 1 ends it.
    for (;;) {
      const part = await session.ask<FileEntryWithStats[] | undefined>((sftp, done) =>
        sftp.readdir(handle, (error, list) => (codeOf(error) === '1' ? done() : done(error, list))),
      );
      if (!part) return entries;
      entries.push(...part);
    }
  } finally {
    await close(session, handle).catch(() => undefined);
  }
}

async function* read(session: SftpSession, place: string): AsyncGenerator<Uint8Array> {
  const [handle, stats] = await Promise.all([
    session.ask<Buffer>((sftp, done) => sftp.open(place, 'r', done)),
    statsBehind(session, place).catch(() => undefined),
  ]);
  try {
    if (stats?.isDirectory()) throw failureOf('EISDIR');
    yield* readBlocks(session, handle, stats?.size ?? 0);
  } finally {
    await close(session, handle).catch(() => undefined);
  }
}

async function create(session: SftpSession, place: string, content: Chunks, replaces?: string): Promise<void> {
  const replaced = replaces ? await statsBehind(session, replaces) : undefined;
  const mode = (replaced?.mode ?? 0) & 0o777;
  // Judged by its mode, since some hosts empty a file that is opened for writing.
  if (mode && !(mode & 0o222)) throw failureOf('EACCES');
  const handle = await onFreeName(
    session,
    place,
    session.ask<Buffer>((sftp, done) => sftp.open(place, 'wx', done)),
  );
  try {
    // Not every host lets these be set. The owner matters to one who signs in as root: the server must still write it.
    if (replaced && mode)
      await Promise.allSettled([
        session.ask((sftp, done) => sftp.fchmod(handle, mode, done)),
        session.ask((sftp, done) => sftp.fchown(handle, replaced.uid, replaced.gid, done)),
      ]);
    await writeBlocks(session, handle, content);
    if (session.offers('fsync')) await session.ask((sftp, done) => sftp.ext_openssh_fsync(handle, done));
  } catch (error) {
    await close(session, handle).catch(() => undefined);
    throw codeOf(error) === 'EIO' ? failureOf('EIO', `${(error as Error).message}, so its disk may be full`) : error;
  }
  await close(session, handle);
}

/** The protocol's own rename never replaces a file. Some hosts offer the one that does, and then refuse it. */
async function move(session: SftpSession, from: string, to: string): Promise<void> {
  const plainly = (): Promise<void> => session.ask((sftp, done) => sftp.rename(from, to, done));
  const moving = session.offers('posix-rename')
    ? session
        .ask((sftp, done) => sftp.ext_openssh_rename(from, to, done))
        .catch((error: unknown) => (codeOf(error) === 'ENOSYS' ? plainly() : Promise.reject(error as Error)))
    : plainly();
  await onFreeName(session, to, moving).catch(async (error: unknown) => {
    // Told that the name is taken, a caller removes what has it.
    throw codeOf(error) === 'EEXIST' && !(await entryAt(session, from)) ? failureOf('ENOENT') : error;
  });
}

/** The protocol has no status for a name that is taken. */
async function onFreeName<Result>(session: SftpSession, place: string, making: Promise<Result>): Promise<Result> {
  try {
    return await making;
  } catch (error) {
    throw codeOf(error) === 'EIO' && (await entryAt(session, place)) ? failureOf('EEXIST') : error;
  }
}

const close = (session: SftpSession, handle: Buffer): Promise<void> =>
  session.ask((sftp, done) => sftp.close(handle, done));

async function unlessMissing<Result>(asking: Promise<Result>): Promise<Result | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
