import { isObject } from '#core/files/json';
import type { PastInstall, RollbackOutcome } from '#core/install/outcome';
import { ON_SERVER } from '#core/install/places';
import { allChanged, consoleCommands, fileListsOf } from '#core/install/summary';
import { type Journal, type PastRun, type UndoneRun, pastRuns, withJournal } from '../plans/journal';
import type { OpenServer } from './open';
import { isOnServer } from './survey';

/** The installs that can be taken back, newest first. It writes nothing. */
export async function installHistory({ disk }: OpenServer): Promise<PastInstall[]> {
  const runs = await pastRuns({ disk, folder: ON_SERVER.journal });
  return runs.filter(changedTheServer).map((run) => ({ ...headingOf(run), ...fileListsOf(run.summary) }));
}

/** Takes back the last install that changed something. Throws `CannotRun`. */
export async function rollBack({ disk }: OpenServer): Promise<RollbackOutcome> {
  const place = { disk, folder: ON_SERVER.journal };
  const hasEliteMobs = await isOnServer(disk, ON_SERVER.eliteMobs);
  const run = (await isOnServer(disk, place.folder)) && (await withJournal(disk, place, takeBackLastChange));
  if (!run) return { added: [], replaced: [], removed: [], kept: [], next: [] };
  const undone = fileListsOf(run.undone);
  const lists = { added: undone.removed, replaced: undone.replaced, removed: undone.added };
  return { install: headingOf(run), ...lists, kept: run.kept, next: consoleCommands(lists, hasEliteMobs) };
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
