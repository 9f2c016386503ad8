import type { Disk } from '#core/files/disk';
import { isObject } from '#core/files/json';
import { isModelPath } from '#core/files/paths';
import type { PastInstall, RollbackOutcome } from '#core/install/outcome';
import { ON_SERVER } from '#core/install/places';
import { allChanged, consoleCommands, fileListsOf } from '#core/install/summary';
import { modelIdOf } from '#core/model/names';
import { type Journal, type PastRun, type UndoneRun, pastRuns, withJournal } from '../plans/journal';
import { journalOn } from './journal-place';
import type { OpenServer } from './open';
import { isOnServer } from './survey';

/** The installs that can be taken back, newest first. It writes nothing. */
export async function installHistory({ disk }: OpenServer): Promise<PastInstall[]> {
  const runs = await pastRuns(journalOn(disk));
  return runs.filter(changedTheServer).map((run) => ({ ...headingOf(run), ...fileListsOf(run.summary) }));
}

/** Takes back the last install that changed something. Throws `CannotRun`. */
export async function rollBack({ disk }: OpenServer): Promise<RollbackOutcome> {
  const place = journalOn(disk);
  const hasEliteMobs = await isOnServer(disk, ON_SERVER.eliteMobs);
  const run = (await isOnServer(disk, place.folder)) && (await withJournal(disk, place, takeBackLastChange));
  if (!run) return { added: [], replaced: [], removed: [], kept: [], next: [], notes: [] };
  const undone = fileListsOf(run.undone);
  const lists = { added: undone.removed, replaced: undone.replaced, removed: undone.added };
  const next = consoleCommands(lists, hasEliteMobs);
  return { install: headingOf(run), ...lists, kept: run.kept, next, notes: await leftToDo(disk, run, lists.added) };
}

/** What comes of the files that were kept. */
async function leftToDo(disk: Disk, { kept, spared }: UndoneRun, restored: string[]): Promise<string[]> {
  const notes = [...spared].map(([path, copy]) => `What ${path} held before that install is in ${copy}.`);
  const models = new Map(restored.filter(isModelPath).map((path) => [modelIdOf(path), path]));
  for (const path of kept.filter(isModelPath)) {
    const twin = models.get(modelIdOf(path));
    if (twin && (await isOnServer(disk, path)))
      notes.push(`${path} and ${twin} now have one id, so the server loads one or neither. Remove one of them.`);
  }
  return notes;
}

async function takeBackLastChange(journal: Journal): Promise<UndoneRun | undefined> {
  const run = await journal.takeBackLast();
  return !run || changedTheServer(run) ? run : takeBackLastChange(journal);
}

/** An install may change nothing but its record. */
const changedTheServer = ({ summary }: PastRun): boolean => allChanged(fileListsOf(summary)).length > 0;

function headingOf({ time, note }: PastRun): Pick<PastInstall, 'time' | 'packId'> {
  return { time, packId: isObject(note) && typeof note.packId === 'string' ? note.packId : '' };
}
