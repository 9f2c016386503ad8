// A build is first drafted in a hidden folder. Everything that can run out of room or be refused happens there.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { OUTPUT } from '#core/files/output-names';
import type { FileWrite } from '#core/files/plan';
import { bytesOf } from '#core/files/text';
import { listed } from '#core/problems/wording';
import type { OutputFile } from '#core/project/outputs';
import type { BuildReport, LastBuild, WrittenFile } from '#core/project/report';
import { reportBytes } from '#core/project/report-file';
import { digest } from '../digest';
import { readJournal, readLastBuild } from '../disk/build-records';
import { localDisk } from '../disk/local-disk';
import { CannotRun, codeOf, describeFailure } from '../failure';
import { applyPlan } from '../plans/apply';
import { uninterrupted } from '../uninterrupted';
import { claimFolder } from './claim';
import { checkName, checkNesting } from './names';
import { inOutputOrder } from './order';
import { Ownership } from './ownership';
import { flushToDisk, streamToFile } from './stream';

export interface Output {
  files: Iterable<OutputFile>;
  report(files: WrittenFile[], last?: LastBuild): BuildReport;
  /** Heeded until files start to move into place. */
  signal?: AbortSignal;
}

interface Writing {
  out: string;
  /** From `out`. */
  drafts: string;
  ownership: Ownership;
  /** What earlier builds wrote. */
  recorded: WrittenFile[];
}

interface Move extends FileWrite {
  /** For a pack: settles once its draft is safely on the disk. */
  flushed?: Promise<void>;
}

/** Replaces the last build in a folder, and touches nothing else. Throws `CannotRun`, or the signal's reason. */
export async function writeOutput(out: string, output: Output): Promise<BuildReport> {
  try {
    const claim = await claimFolder(out);
    return await writeClaimed(out, claim.path, output).finally(claim.release);
  } catch (error) {
    const cause = error instanceof CannotRun ? error.cause : error;
    if ((error instanceof CannotRun && !codeOf(cause)) || output.signal?.aborted) throw error;
    const reason = codeOf(cause) === 'ENOENT' ? 'it has vanished' : describeFailure(cause);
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
  const [newReport, journal] = await Promise.all([
    draftRecord(writing, OUTPUT.report, reportBytes(report)),
    draftRecord(writing, OUTPUT.journal, bytesOf(JSON.stringify([...recorded, ...files]))),
    ...moves.map(({ flushed }) => flushed),
  ]);
  const changes = inOutputOrder([...(await removalsFor(writing, files)), ...moves]);
  output.signal?.throwIfAborted();
  // While the list of files is there, the next build can tell whose each is. So it needs no backups to finish the job.
  const plan = [journal, ...changes, newReport, { path: journal.path, before: journal.after }];
  await uninterrupted(() =>
    applyPlan(localDisk(out), plan, {
      prunes: true,
      keepsWhatIsDone: true,
      // These can be many thousands, and the studio has other work.
      onProgress: ({ path }) => (path.startsWith(OUTPUT.unpacked) ? nextTurn() : undefined),
    }),
  );
  return report;
}

async function draftRecord({ out, drafts, ownership }: Writing, path: string, bytes: Uint8Array): Promise<FileWrite> {
  const staged = `${drafts}/${path}`;
  await writeFile(join(out, staged), bytes);
  const { kind, version } = ownership.occupantOf(path);
  if (kind !== 'none' && !version) throw collision(out, [path]);
  return { path, before: version, after: { sha1: digest(bytes), size: bytes.length, staged } };
}

async function draftAll(writing: Writing, output: Output): Promise<{ files: WrittenFile[]; moves: Move[] }> {
  const recordedNames = new Set(writing.recorded.map(({ name }) => name));
  const files: WrittenFile[] = [];
  const moves: Move[] = [];
  const inTheWay: string[] = [];

  for (const { name, content } of output.files) {
    // Thousands of unchanged files would otherwise keep this thread from previews, and from hearing of a cancel.
    if (content instanceof Uint8Array) await nextTurn();
    output.signal?.throwIfAborted();
    checkName(name);
    const staged = `${writing.drafts}/${files.length}`;
    const draft = join(writing.out, staged);
    const whole = content instanceof Uint8Array ? content : undefined;
    const measured = whole
      ? { bytes: whole.length, sha1: digest(whole) }
      : await streamToFile(draft, content as Iterable<Uint8Array>, output.signal);
    files.push({ name, ...measured });

    const occupant = writing.ownership.occupantOf(name);
    const same = occupant.version?.sha1 === measured.sha1;
    if (same && recordedNames.has(name)) continue;
    if (occupant.kind === 'foreign') inTheWay.push(occupant.name);
    else if (whole) await writeFile(draft, whole);
    const flushed = whole ? undefined : flushToDisk(draft);
    // It runs beside the next drafts, and its failure is met after them.
    flushed?.catch(() => undefined);
    const after = { sha1: measured.sha1, size: measured.bytes, staged };
    moves.push({ path: name, before: occupant.version, after, flushed });
  }
  checkNesting(files.map(({ name }) => name));
  if (inTheWay.length > 0) throw collision(writing.out, inTheWay);
  return { files, moves };
}

/** Of what an earlier build wrote and this one does not. */
async function removalsFor({ recorded, ownership }: Writing, files: WrittenFile[]): Promise<FileWrite[]> {
  const kept = new Set(files.map(({ name }) => name));
  const removals: FileWrite[] = [];
  for (const name of new Set(recorded.map((file) => file.name))) {
    if (kept.has(name)) continue;
    await nextTurn();
    const { kind, version } = ownership.occupantOf(name);
    if (kind === 'own') removals.push({ path: name, before: version });
  }
  return removals;
}

function collision(out: string, names: string[]): CannotRun {
  return new CannotRun(
    `Cannot build into ${out}: it would overwrite ${listed(names)}, which Diptych did not write or which changed since. Move that away, or choose another folder.`,
  );
}
