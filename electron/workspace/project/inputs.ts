import { recogniseEffects } from '#core/server/effects/effect-files';
import type { ServerReading } from '#core/server-folder/reading';
import { type AllowedFolders, allowedFoldersOf, realPathOf } from '../disk/bounds';
import { type DiskChanges, changesBetween } from '../disk/changes';
import { type Overlay, diskFiles } from '../disk/files';
import { type Scan, scanFolder } from '../disk/scan';
import { FolderWatcher } from '../disk/watcher';
import { CannotRun } from '../failure';
import { MergeSources } from './merge-sources';
import { ProjectServer } from './project-server';
import type { SettingsChoice } from './project-settings';
import { type ProjectSnapshot, takeSnapshot } from './snapshot';

export interface InputOptions extends SettingsChoice {
  /** Follow the folder until `close`. */
  watch?: boolean;
  /** Read every JSON file, to tell which open as effects. Only a window needs that. */
  findsEffects?: boolean;
  /** What it may read outside its folder. */
  allowedPaths?: readonly string[];
}

/** Its `paths` include those that changed among the unsaved edits. */
export interface InputChange extends DiskChanges {
  before: ProjectSnapshot;
  mergesDiffer: boolean;
  serverDiffers: boolean;
}

export interface InputListener {
  changed(change: InputChange): void;
  mergedPackRead(): void;
}

/** What a project is made from, kept up to date: its files, their unsaved edits, the packs that it merges, and its server. */
export class ProjectInputs {
  readonly merges: MergeSources;
  readonly server: ProjectServer;
  bounds: AllowedFolders;
  snapshot: ProjectSnapshot;
  /** Whether each file opens as an effect. */
  effects = new Map<string, boolean>();
  private scan: Scan;
  private overlay: Overlay = new Map();
  private readonly watcher?: FolderWatcher;
  private closed = false;

  /** Throws `CannotRun` for a missing folder, an unknown profile, or settings from a later release. */
  constructor(
    folder: string,
    private readonly options: InputOptions,
    private readonly listener: InputListener,
  ) {
    this.bounds = allowedFoldersOf(folder, options.allowedPaths);
    this.scan = scanFolder(this.bounds, undefined, options.server?.modelsFolder);
    this.snapshot = takeSnapshot(this.bounds, this.scan, this.overlay, options);
    if (this.snapshot.refusal) throw new CannotRun(this.snapshot.refusal);
    this.findEffects([]);

    this.server = new ProjectServer(
      () => this.bounds,
      options,
      () => this.refresh([], true),
    );
    this.merges = new MergeSources(listener.mergedPackRead);
    this.merges.update(this.bounds, this.snapshot.settings, this.snapshot.everMerged);
    if (options.watch) this.watcher = new FolderWatcher(() => this.refresh());
    this.followFolders();
  }

  /** The project's own, and then those of its merged packs. */
  get scans(): [Scan, ...Scan[]] {
    return [this.scan, ...this.merges.scans];
  }

  /** The smallest file first. */
  modelsBySize(): string[] {
    const sizeOf = (file: string): number => this.scan.files.get(file)!.size;
    return this.snapshot.modelFiles.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  }

  hasUnsaved(path: string): boolean {
    return this.overlay.has(path);
  }

  /** Stands this text in for the file. Without a text, the disk's counts again. */
  setUnsaved(path: string, text: string | undefined): void {
    if (this.overlay.get(path) === text) return;
    const others = [...this.overlay].filter(([other]) => other !== path);
    this.overlay = new Map(text === undefined ? others : [...others, [path, text]]);
    this.refresh([path]);
  }

  /** Replaces what it may read outside its folder. */
  allowPaths(paths: readonly string[]): void {
    this.bounds = { ...this.bounds, allowed: paths.map(realPathOf) };
    this.refresh();
  }

  setServer(server: ServerReading | undefined): void {
    this.server.choose(server);
    this.refresh([], true);
  }

  /** Looks at the disk now, without waiting for the watcher. `edited` are paths that changed in the overlay. */
  refresh(edited: string[] = [], serverDiffers = false): void {
    if (this.closed) return;
    const { scan: before, snapshot: last } = this;
    const choice = { ...this.options, server: this.server.reading };
    this.scan = scanFolder(this.bounds, undefined, choice.server?.modelsFolder);
    const disk = changesBetween(before, this.scan);
    const paths = [...disk.paths, ...edited];
    const differs = serverDiffers || paths.length > 0 || outline(before) !== outline(this.scan);
    if (differs) this.snapshot = takeSnapshot(this.bounds, this.scan, this.overlay, choice, last, paths);
    if (disk.paths.length > 0) this.findEffects(disk.paths);
    const mergesDiffer = this.merges.update(this.bounds, this.snapshot.settings, this.snapshot.everMerged);
    this.followFolders();
    if (differs || mergesDiffer) this.listener.changed({ ...disk, paths, before: last, mergesDiffer, serverDiffers });
  }

  close(): void {
    this.closed = true;
    this.watcher?.close();
    this.server.close();
  }

  /** Unsaved edits are left out, so that a file does not change its kind while it is typed in. */
  private findEffects(changed: string[]): void {
    if (!this.options.findsEffects) return;
    for (const path of changed) this.effects.delete(path);
    this.effects = recogniseEffects(this.snapshot.otherFiles, diskFiles(this.bounds), this.effects);
  }

  private followFolders(): void {
    this.watcher?.follow(
      new Map(this.scans.flatMap(({ folders, otherFolders }) => [...otherFolders, ...folders])),
      this.bounds.root,
      this.scan.passedThrough,
    );
  }
}

/** What can change in a scan while no file does. */
const outline = ({ folders, problems }: Scan): string => JSON.stringify([folders.size === 0, problems]);
