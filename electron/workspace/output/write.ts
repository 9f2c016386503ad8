// A build is written in two steps. Everything that can run out of room or be refused happens among the drafts;
// then each file moves into place in one step, under a journal from which the next build can tell whose it is.
import { existsSync } from 'node:fs';
import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { folderOf, isPlainPath } from '#core/files/paths';
import { OUTPUT } from '#core/pack/layout';
import type { OutputFile } from '#core/pack/outputs';
import type { BuildReport, LastBuild, WrittenFile } from '#core/pack/report';
import { reportBytes } from '#core/pack/report-file';
import { listed } from '#core/problems/wording';
import { digest } from '../digest';
import { CannotRun, codeOf, describeFailure } from '../failure';
import { claimFolder } from './claim';
import { Ownership } from './ownership';
import { isWritableName, replaceFile } from './portable';
import { readJournal, readLastBuild } from './records';
import { flushToDisk, streamToFile } from './stream';

export interface Output {
  files: Iterable<OutputFile>;
  report(files: WrittenFile[], last?: LastBuild): BuildReport;
  /** Heeded until files start to move into place. */
  signal?: AbortSignal;
}

interface Writing {
  out: string;
  drafts: string;
  ownership: Ownership;
  /** What earlier builds wrote. */
  recorded: WrittenFile[];
}

interface Move {
  draft: string;
  name: string;
  /** For a pack: settles once its draft is safely on the disk. */
  flushed?: Promise<void>;
}

/** Replaces the last build in a folder, and touches nothing else. Throws `CannotRun`, or the signal's reason. */
export async function writeOutput(out: string, output: Output): Promise<BuildReport> {
  try {
    const claim = await claimFolder(out);
    return await writeClaimed(out, claim.drafts, output).finally(claim.release);
  } catch (error) {
    if (error instanceof CannotRun || output.signal?.aborted) throw error;
    const reason = codeOf(error) === 'ENOENT' ? 'it has vanished' : describeFailure(error);
    throw new CannotRun(`Cannot write to ${out}: ${reason}.`);
  }
}

async function writeClaimed(out: string, drafts: string, output: Output): Promise<BuildReport> {
  const last = readLastBuild(out);
  if (!last && existsSync(join(out, OUTPUT.report))) throw collision(out, [OUTPUT.report]);
  const recorded = [...(last?.files ?? []), ...readJournal(out)];
  const writing = { out, drafts, recorded, ownership: new Ownership(out, recorded) };

  const { files, moves } = await draftAll(writing, output);
  const report = output.report(files, last);
  await Promise.all([
    ...moves.map(({ flushed }) => flushed),
    writeFile(join(drafts, OUTPUT.report), reportBytes(report)),
    writeFile(join(drafts, OUTPUT.journal), JSON.stringify([...recorded, ...files])),
  ]);
  output.signal?.throwIfAborted();

  await replaceFile(join(drafts, OUTPUT.journal), join(out, OUTPUT.journal));
  await prune(writing, files);
  // The zip, which came first, goes last: whoever watches it finds the rest ready.
  for (const { draft, name } of moves.reverse()) {
    await mkdir(dirname(join(out, name)), { recursive: true });
    await replaceFile(draft, join(out, name));
  }
  await replaceFile(join(drafts, OUTPUT.report), join(out, OUTPUT.report));
  await rm(join(out, OUTPUT.journal));
  return report;
}

async function draftAll(writing: Writing, output: Output): Promise<{ files: WrittenFile[]; moves: Move[] }> {
  const recordedNames = new Set(writing.recorded.map(({ name }) => name));
  const files: WrittenFile[] = [];
  const moves: Move[] = [];
  const inTheWay: string[] = [];

  for (const { name, content } of output.files) {
    output.signal?.throwIfAborted();
    if (!isPlainPath(name) || !isWritableName(name)) {
      throw new CannotRun(
        `Cannot write ${name}: this system allows no file of that name. Rename what it is named after.`,
      );
    }
    const draft = join(writing.drafts, String(files.length));
    const whole = content instanceof Uint8Array ? content : undefined;
    const measured = whole
      ? { bytes: whole.length, sha1: digest(whole) }
      : await streamToFile(draft, content as Iterable<Uint8Array>, output.signal);
    files.push({ name, ...measured });

    const occupant = writing.ownership.occupantOf(name);
    const same = occupant.kind !== 'none' && occupant.sha1 === measured.sha1;
    if (same && recordedNames.has(name)) continue;
    if (occupant.kind === 'foreign') inTheWay.push(occupant.name);
    else if (whole) await writeFile(draft, whole);
    const flushed = whole ? undefined : flushToDisk(draft);
    // It runs beside the next drafts, and its failure is met after them.
    flushed?.catch(() => undefined);
    moves.push({ draft, name, flushed });
  }
  checkNesting(files);
  if (inTheWay.length > 0) throw collision(writing.out, inTheWay);
  return { files, moves };
}

/** Merged packs can bring a file and a folder of one name, which a zip holds and a disk does not. */
function checkNesting(files: WrittenFile[]): void {
  const names = new Set(files.map(({ name }) => name));
  for (const parent of new Set([...names].map(folderOf))) {
    for (let folder = parent; folder; folder = folderOf(folder)) {
      if (names.has(folder)) throw new CannotRun(`Cannot write ${folder}: it is both a file and a folder. Rename one.`);
    }
  }
}

/** Removes what the last build wrote and this one does not, with the folders that this empties. */
async function prune({ out, recorded, ownership }: Writing, files: WrittenFile[]): Promise<void> {
  const kept = new Set(files.map(({ name }) => name));
  for (const { name } of recorded) {
    if (kept.has(name) || ownership.occupantOf(name).kind !== 'own') continue;
    await rm(join(out, name));
    try {
      for (let folder = folderOf(name); folder; folder = folderOf(folder)) await rmdir(join(out, folder));
    } catch {
      // It is not empty.
    }
  }
}

function collision(out: string, names: string[]): CannotRun {
  return new CannotRun(
    `Cannot build into ${out}: it would overwrite ${listed(names)}, which Diptych did not write or which changed since. Move that away, or choose another folder.`,
  );
}
