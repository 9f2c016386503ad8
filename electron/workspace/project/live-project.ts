import type { ModelEntry, ProjectFacts, ProjectState } from '#core/contract/project';
import type { ProjectFiles } from '#core/files/host';
import type { Problem } from '#core/problems/problem';
import type { PackContents } from '#core/project/contents';
import { effectClashes } from '#core/project/effect-clashes';
import { mergeProblems } from '#core/project/merge';
import { type ReleaseVerdict, releaseVerdict } from '#core/project/upgrade';
import type { ServerReading } from '#core/server-folder/reading';
import type { ModelSettings, Settings } from '#core/settings/settings';
import type { Preview } from '#core/views/preview';
import { quickCompression } from '../compression';
import { Converter } from '../convert/converter';
import type { ConvertedModel, ModelTask } from '../convert/tasks';
import type { AllowedFolders } from '../disk/bounds';
import { Listeners } from '../listeners';
import { Announcer } from './announcer';
import { absenceProblems, bearsOnBuild, packContents } from './contents';
import { type InputChange, type InputOptions, ProjectInputs } from './inputs';
import { ModelSet } from './model-set';
import { Previews } from './previews';
import { namingProblems } from './scripts';
import type { ProjectSnapshot } from './snapshot';
import { modelEntry, projectFacts } from './state';

export interface ProjectOptions extends InputOptions {
  /** True unless it is turned off. */
  cache?: boolean;
  /** A change to any companion bears on the build, as it does with baking. An install takes them all along. */
  followsCompanions?: boolean;
}

/** A project folder with its models converted, and kept so. The command line and the studio both work through one. */
export class LiveProject {
  private readonly announcer = new Announcer({ facts: () => this.facts(), entryOf: (file) => this.entryOf(file) });
  private readonly inputs: ProjectInputs;
  private readonly models: ModelSet;
  private readonly previews = new Previews(() => !this.closed);
  private readonly fileChanges = new Listeners<string[]>();
  private readonly outdatings = new Listeners<string[]>();
  private readonly settlings = new Listeners<void>();
  /** Those that show only once every model is converted. */
  private packProblems: Problem[] = [];
  private selected?: string;
  private closed = false;

  readonly onChange = this.announcer.listeners.add;
  /** Tells of project paths that were added, altered or removed, on disk or in the overlay. */
  readonly onFilesChanged = this.fileChanges.add;
  /** Tells of those changes that bear on a build, with their paths. The project settles after each. */
  readonly onBuildOutdated = this.outdatings.add;
  /** Tells each time that all the work after a change is done. */
  readonly onSettled = this.settlings.add;

  /** Throws `CannotRun` for a missing folder, an unknown profile, or settings from a later release. */
  constructor(
    folder: string,
    private readonly options: ProjectOptions = {},
  ) {
    this.inputs = new ProjectInputs(folder, options, {
      changed: (change) => this.inputsChanged(change),
      mergedPackRead: () => this.settleIfDone(),
    });
    const converter = new Converter(options.cache !== false);
    this.models = new ModelSet(converter, (file) => this.converted(file));
    this.convertStale([]);
    this.settleIfDone();
    // Closed early, it would note the way to fewer models than the last run did.
    void this.settled().then(() => this.closed || converter.tidyCache(this.convertedModels()));
  }

  get bounds(): AllowedFolders {
    return this.inputs.bounds;
  }

  get root(): string {
    return this.bounds.root;
  }

  /** Unsaved edits come first. */
  get files(): ProjectFiles {
    return this.snapshot.files;
  }

  /** False while the settings file is too broken to go by. */
  get hasSoundSettings(): boolean {
    return this.snapshot.sound;
  }

  /** Why the settings, as they were last saved, would not let it be opened again. */
  get refusal(): string | undefined {
    return this.snapshot.refusal;
  }

  /** How many of the models are converted, of how many. */
  get progress(): [done: number, total: number] {
    const total = this.snapshot.modelFiles.length;
    return [total - this.converting, total];
  }

  get isSettled(): boolean {
    return this.models.unfinished + this.inputs.merges.unfinished === 0 && !this.inputs.server.isAwaited;
  }

  /** What it is held against: the chosen server, or else its own once that is read. */
  get server(): ServerReading | undefined {
    return this.snapshot.server;
  }

  get chosenServer(): ServerReading | undefined {
    return this.inputs.server.chosen;
  }

  /** Holds it against a server, from `readServer`, or against none again. One on this machine is followed from then on. */
  setServer(server: ServerReading | undefined): void {
    this.inputs.setServer(server);
  }

  state(): ProjectState {
    return { ...this.facts(), models: this.snapshot.modelFiles.map((file) => this.entryOf(file)) };
  }

  entryOf(file: string): ModelEntry {
    return modelEntry(file, this.models.resultOf(file), this.snapshot);
  }

  /** What a pack would be built from now. Wait until it is settled. */
  contents(withLooseCompanions?: boolean): PackContents {
    const contents = packContents(this.inputs, this.convertedModels(), this.facts().problems, withLooseCompanions);
    return { ...contents, profile: this.options.profile };
  }

  /** Which models the server loads, and what goes wrong. Wait until it is settled. */
  verdict(): ReleaseVerdict {
    const inModels = this.convertedModels().flatMap(({ problems }) => problems);
    return releaseVerdict(this.contents(), [...this.snapshot.problems, ...inModels]);
  }

  /** The project as it is now, unsaved edits included, on another release. It follows no change. Close it after use. */
  onRelease(release: string): LiveProject {
    const overrides = { ...this.options.overrides, release };
    const twin = new LiveProject(this.root, {
      ...this.options,
      overrides,
      server: this.server,
      watch: false,
      allowedPaths: this.bounds.allowed,
    });
    for (const [path, text] of this.snapshot.source.overlay) twin.setUnsaved(path, text);
    return twin;
  }

  /** Resolves once every model is converted, or the project is closed. */
  async settled(): Promise<void> {
    if (this.isSettled || this.closed) return;
    await new Promise<void>((resolve) => {
      const stop = this.onSettled(() => {
        stop();
        resolve();
      });
    });
  }

  /** Puts this model before the others. While its file is broken, gives its last good preview, or nothing. */
  async preview(file: string, { bake }: { bake?: boolean } = {}): Promise<Preview | undefined> {
    const task = this.taskFor(file, bake);
    if (!task) return undefined;
    const preview = this.previews.get(task);
    this.selected = file;
    this.models.favour(file);
    return preview;
  }

  /** What a worker needs to work on a model as it is now. Nothing if the project has no such model. */
  taskFor(file: string, bake?: boolean): ModelTask | undefined {
    const { source, settings, modelFiles } = this.snapshot;
    return modelFiles.includes(file) ? { source, file, settings: modelSettings(settings, bake) } : undefined;
  }

  hasUnsaved(path: string): boolean {
    return this.inputs.hasUnsaved(path);
  }

  setUnsaved(path: string, text: string | undefined): void {
    this.inputs.setUnsaved(path, text);
  }

  allowPaths(paths: readonly string[]): void {
    this.inputs.allowPaths(paths);
  }

  /** Looks at the disk now, without waiting for the watcher. */
  refresh(): void {
    this.inputs.refresh();
  }

  close(): void {
    this.closed = true;
    this.inputs.close();
    this.models.close();
    this.settlings.tell();
  }

  private get snapshot(): ProjectSnapshot {
    return this.inputs.snapshot;
  }

  private get converting(): number {
    return this.inputs.server.isAwaited ? this.snapshot.modelFiles.length : this.models.unfinished;
  }

  private inputsChanged(change: InputChange): void {
    const { paths, addedModels, before } = change;
    const newMutes = JSON.stringify(before.settings.mute) !== JSON.stringify(this.snapshot.settings.mute);
    for (const file of newMutes ? this.snapshot.modelFiles : addedModels) this.announcer.modelChanged(file);
    // The interface will ask for this as soon as it hears of the save, so it is made alongside the conversion.
    if (this.selected !== undefined && paths.includes(this.selected)) void this.preview(this.selected);
    const bears = bearsOnBuild(change, this.snapshot, this.convertedModels(), this.options.followsCompanions);
    this.convertStale(paths);

    this.announcer.factsChanged();
    this.announcer.flush(change);
    if (paths.length > 0) this.fileChanges.tell(paths);
    if (!bears) return;
    this.outdatings.tell(paths);
    this.settleIfDone();
  }

  private convertStale(changed: string[]): void {
    if (this.inputs.server.isAwaited) return;
    const { source, files, settings } = this.snapshot;
    const bySize = this.inputs.modelsBySize();
    // Small models soon free a worker for a preview. With nobody waiting, it is better not to end on a large one.
    if (!this.options.watch) bySize.reverse();
    this.models.update(bySize, changed, { source, files, settings: modelSettings(settings) });
  }

  private converted(file: string): void {
    this.announcer.modelChanged(file);
    this.announcer.factsChanged();
    if (file === this.selected) this.announcer.flush();
    this.settleIfDone();
  }

  private settleIfDone(): void {
    if (!this.isSettled || this.closed) return;
    const { settings } = this.snapshot;
    const contents = { settings, models: this.convertedModels(), merged: this.inputs.merges.packs };
    this.packProblems = [
      ...effectClashes(contents.models),
      ...mergeProblems(contents, quickCompression),
      ...absenceProblems(this.inputs, contents.models),
      ...namingProblems(this.snapshot, contents.models),
    ];
    this.announcer.factsChanged();
    this.announcer.flush();
    this.settlings.tell();
  }

  private convertedModels(): ConvertedModel[] {
    return this.snapshot.modelFiles.flatMap((file) => this.models.resultOf(file) ?? []);
  }

  private facts(): ProjectFacts {
    return projectFacts(this.inputs, this.packProblems, this.converting);
  }
}

function modelSettings(
  { minecraft, bake, compact, keepBones, optimize, server }: Settings,
  baked = bake,
): ModelSettings {
  return { minecraft, bake: baked, compact: compact && baked, keepBones, optimize, server };
}
