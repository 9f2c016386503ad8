import { isObject } from '#core/files/json';
import type { PlanSummary } from '#core/files/plan';
import type { FileLists, PastInstall, RollbackOutcome } from '#core/install/outcome';
import { JOURNAL_FOLDER, isOwnRecord } from '#core/install/places';
import { type PastRun, pastRuns, withJournal } from '../plans/journal';
import type { OpenServer } from './open';

/** The installs that can be taken back, newest first. It writes nothing. */
export async function installHistory({ disk }: OpenServer): Promise<PastInstall[]> {
  const runs = await pastRuns({ disk, folder: JOURNAL_FOLDER });
  return runs.map((run) => ({ ...headingOf(run), ...listsOf(run.summary) }));
}

/** Takes back the last install that changed something. Throws `CannotRun`. */
export async function rollBack({ disk }: OpenServer): Promise<RollbackOutcome> {
  const run = await withJournal(disk, { disk, folder: JOURNAL_FOLDER }, (journal) => journal.takeBackLast());
  if (!run) return { added: [], replaced: [], removed: [], kept: [], next: [] };
  const { added, replaced, removed } = listsOf(run.undone);
  return { install: headingOf(run), added: removed, replaced, removed: added, kept: run.kept, next: ['/fmm reload'] };
}

function headingOf({ time, note }: PastRun): Pick<PastInstall, 'time' | 'packId'> {
  return { time, packId: isObject(note) ? String(note.packId) : '' };
}

function listsOf({ added, replaced, removed }: PlanSummary): FileLists {
  const shown = (paths: string[]): string[] => paths.filter((path) => !isOwnRecord(path));
  return { added: shown(added), replaced: shown(replaced), removed: shown(removed) };
}
