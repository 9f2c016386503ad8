// Each file is judged by what it holds now, so this can be cut short anywhere and run again.
import { folded, folderOf, inFolder, nameOf } from '#core/files/paths';
import { type FileMove, type OldContent, type RecordedChange, pathsChangedBy } from '#core/files/plan';
import { FolderMaker, succeeds } from './folders';
import { type PlanRun, backupPath, createChecked, draftPath, moveOver } from './run';
import { isVersion, namesBeside } from './versions';

export interface TakenBack {
  /** The changes that were undone, in the plan's order. */
  undone: RecordedChange[];
  /** Files that stay as they are: someone has changed them since, or their backup is damaged. */
  kept: string[];
  /** Files that the disk would not let go back. */
  stuck: { path: string; error: unknown }[];
}

type Outcome = 'undone' | 'kept' | 'nothing to do';

/**
 * Undoes the changes with these numbers, and clears away the run's drafts and its empty folders.
 * Unless the run was cut short, a file that is missing was removed by someone, and stays so.
 */
export async function takeBack(
  run: PlanRun,
  begun: number[],
  wasCutShort: boolean,
  mayChange?: (path: string) => Promise<boolean>,
): Promise<TakenBack> {
  const result: TakenBack = { undone: [], kept: [], stuck: [] };
  const folders = new FolderMaker(run.disk);
  const blocked = new Set<string>();
  // First, since a full disk needs the room.
  if (wasCutShort) await removeDrafts(run, result);

  for (const index of begun.toSorted((a, b) => b - a)) {
    const change = run.changes[index]!;
    const paths = pathsChangedBy(change);
    if (paths.some((path) => blocked.has(path))) continue;
    try {
      if (mayChange && (await Promise.all(paths.map(mayChange))).includes(false)) {
        result.kept.unshift(paths.at(-1)!);
        continue;
      }
      const outcome = await ('to' in change
        ? moveBack(run, change, folders, wasCutShort)
        : writeBack(run, index, change, folders, wasCutShort));
      if (outcome === 'undone') result.undone.unshift(change);
      if (outcome === 'kept') result.kept.unshift(paths.at(-1)!);
    } catch (error) {
      result.stuck.unshift({ path: change.path, error });
      for (const path of paths) blocked.add(path);
    }
  }
  for (const folder of run.newFolders.toReversed()) {
    await removeIfEmpty(run, folder).catch((error: unknown) => result.stuck.push({ path: folder, error }));
  }
  return result;
}

/** The backup of a kept file may be the only copy, so it outlives the run, under its own path in `folder`. */
export async function spareBackups(
  run: Required<PlanRun>,
  kept: string[],
  folder: string,
): Promise<Map<string, string>> {
  const { backups } = run;
  const { disk } = backups;
  const [paths, folders, spared] = [new Set(kept), new FolderMaker(disk), new Map<string, string>()];
  for (const [index, { path }] of run.changes.entries()) {
    const [backup, copy] = [backupPath(backups, index), inFolder(folder, path)];
    if (!paths.has(path) || spared.has(path) || !(await disk.stat(backup))) continue;
    const moving = folders.make(folderOf(copy)).then(() => moveOver({ ...run, disk }, backup, copy));
    if (await succeeds(moving)) spared.set(path, copy);
  }
  return spared;
}

async function removeDrafts(run: PlanRun, { stuck }: TakenBack): Promise<void> {
  for (const [index, change] of run.changes.entries()) {
    if ('to' in change) continue;
    const path = draftPath(run, index);
    try {
      if (await run.disk.stat(path)) await run.disk.remove(path);
    } catch (error) {
      // A lost connection would fail once for each file.
      return void stuck.push({ path, error });
    }
  }
}

async function removeIfEmpty({ disk }: PlanRun, folder: string): Promise<void> {
  if ((await disk.stat(folder))?.kind === 'folder' && (await disk.list(folder)).length === 0) {
    await disk.removeFolder(folder);
  }
}

/** An edited file moves back too, since that loses nothing. */
async function moveBack(
  { disk }: PlanRun,
  move: FileMove,
  folders: FolderMaker,
  wasCutShort: boolean,
): Promise<Outcome> {
  const { path, to } = move;
  const isThere = async (file: string): Promise<boolean> =>
    folded(path) === folded(to) ? (await namesBeside(disk, file)).includes(nameOf(file)) : !!(await disk.stat(file));
  if (await isThere(path)) return wasCutShort || !(await isThere(to)) ? 'nothing to do' : 'kept';
  if (!(await isThere(to))) return wasCutShort ? 'nothing to do' : 'kept';
  await folders.make(folderOf(path));
  await disk.move(to, path);
  return 'undone';
}

async function writeBack(
  run: PlanRun,
  index: number,
  { path, before, after }: Exclude<RecordedChange, FileMove>,
  folders: FolderMaker,
  wasCutShort: boolean,
): Promise<Outcome> {
  const entry = await run.disk.stat(path);
  if (await isVersion(run.disk, path, entry, before)) return 'nothing to do';
  const isOurs = (!entry && wasCutShort) || (await isVersion(run.disk, path, entry, after));
  if (!isOurs) return 'kept';
  if (!before) await run.disk.remove(path);
  else if (!(await restore(run, index, before, folders))) return 'kept';
  return 'undone';
}

/** False if the old bytes are no longer to be had. */
async function restore(run: PlanRun, index: number, before: OldContent, folders: FolderMaker): Promise<boolean> {
  const { disk, backups } = run;
  const { path } = run.changes[index]!;
  const backup = backups && backupPath(backups, index);
  const isBackedUp = backup && (await isVersion(backups.disk, backup, await backups.disk.stat(backup), before));
  const read = isBackedUp ? () => backups.disk.read(backup) : before.read;
  if (!read) return false;

  await folders.make(folderOf(path));
  // A move needs no room and sends nothing, but it cannot leave its device.
  if (isBackedUp && backups.disk === disk && (await succeeds(moveOver(run, backup, path)))) return true;
  const draft = draftPath(run, index);
  await createChecked(disk, draft, read(), before, path).catch(async (error: unknown) => {
    await succeeds(disk.remove(draft));
    throw error;
  });
  await moveOver(run, draft, path);
  return true;
}
