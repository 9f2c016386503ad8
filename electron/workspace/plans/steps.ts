// The three things that happen to each change of a plan: it is drafted, checked, and made.
import type { Chunks, DiskEntry } from '#core/files/disk';
import { folded, folderOf } from '#core/files/paths';
import { type FileChange, type FileMove, type FilePlan, type OldContent, pathsChangedBy } from '#core/files/plan';
import { FolderMaker, succeeds } from './folders';
import { type PlanRun, backupPath, createChecked, draftPath, moveOver } from './run';
import { isNameTaken, isVersion, namesBeside } from './versions';

const CHANGED = 'another program has just changed it';

export class PlanSteps {
  /** The changes that may have altered a file. */
  readonly begun: number[] = [];
  readonly folders: FolderMaker;
  /** The first change to use each path, by its folded spelling. Later ones meet the plan's own work. */
  private readonly firstUse = new Map<string, number>();
  private readonly checked = new Map<number, DiskEntry | undefined>();
  private readonly backedUp = new Set<number>();

  constructor(
    private readonly run: PlanRun,
    private readonly plan: FilePlan,
  ) {
    this.folders = new FolderMaker(run.disk);
    const movedAway = new Set<string>();
    for (const [index, change] of plan.entries()) {
      for (const path of pathsChangedBy(change)) {
        // Taking it back could not tell the new file from the one that never left.
        if (movedAway.has(path)) throw new Error(`A plan uses ${path} after moving it away.`);
        if (!this.firstUse.has(folded(path))) this.firstUse.set(folded(path), index);
      }
      if ('to' in change) movedAway.add(change.path);
    }
  }

  /** `watch` is given the content on its way to the disk. */
  async draft(index: number, watch: (content: Chunks) => Chunks): Promise<void> {
    const change = this.plan[index]!;
    if ('to' in change || !change.after || 'staged' in change.after) return;
    const { path, before, after } = change;
    await this.folders.make(folderOf(path));
    await createChecked(this.run.disk, draftPath(this.run, index), watch(after.read()), after, before && path);
  }

  /** Throws if the file is not as the plan found it. Otherwise it backs it up, if that leaves it in place. */
  async check(index: number): Promise<void> {
    const { disk, backups } = this.run;
    const change = this.plan[index]!;
    if ('to' in change) return this.isFirst(index, change.to) ? this.checkFree(change) : undefined;
    if (!this.isFirst(index, change.path)) return;
    this.checked.set(index, await this.expect(change.path, change.before));
    if (!backups || !change.before) return;
    if (backups.disk !== disk) await this.copyToBackup(index, change.before);
    else if (disk.link && (await succeeds(disk.link(change.path, backupPath(backups, index)))))
      this.backedUp.add(index);
  }

  async make(index: number): Promise<void> {
    const { disk } = this.run;
    const change = this.plan[index]!;
    await this.checkAgain(index, change);
    this.begun.push(index);
    if ('to' in change) {
      await this.folders.make(folderOf(change.to));
      return disk.move(change.path, change.to);
    }
    const { path, before, after } = change;
    if (before) await this.setAside(index, before);
    if (!after) return disk.remove(path);
    await this.folders.make(folderOf(path));
    await moveOver(this.run, 'staged' in after ? after.staged : draftPath(this.run, index), path);
  }

  private isFirst(index: number, path: string): boolean {
    return this.firstUse.get(folded(path)) === index;
  }

  private async expect(path: string, version?: OldContent): Promise<DiskEntry | undefined> {
    const entry = await this.run.disk.stat(path);
    if (!(await isVersion(this.run.disk, path, entry, version))) throw new Error(CHANGED);
    return entry;
  }

  private async checkFree(move: FileMove): Promise<void> {
    if (isNameTaken(await namesBeside(this.run.disk, move.to), move)) throw new Error(`${move.to} exists already`);
  }

  /** On a slow disk, the first check may be minutes old. */
  private async checkAgain(index: number, change: FileChange): Promise<void> {
    if ('to' in change) return this.checkFree(change);
    const { path, before } = change;
    if (this.checked.has(index)) {
      await this.expect(path, before && { ...before, modified: this.checked.get(index)?.modified });
    } else if (await this.run.disk.stat(path)) await this.expect(path, before);
  }

  /** Without links, the file moves to its backup just before the new one arrives: a copy would cross the network twice. */
  private async setAside(index: number, before: OldContent): Promise<void> {
    const { disk, backups } = this.run;
    if (!backups || this.backedUp.has(index)) return;
    const { path } = this.plan[index]!;
    const hasMoved = backups.disk === disk && (await succeeds(disk.move(path, backupPath(backups, index))));
    if (!hasMoved) await this.copyToBackup(index, before);
  }

  private async copyToBackup(index: number, before: OldContent): Promise<void> {
    const { disk, backups } = this.run;
    await createChecked(backups!.disk, backupPath(backups!, index), disk.read(this.plan[index]!.path), before);
    this.backedUp.add(index);
  }
}
