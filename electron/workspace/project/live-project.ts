import type { ModelEntry, ProjectFacts, ProjectState } from '#core/contract/project';
import type { ProjectFiles } from '#core/files/host';
import { type PackContents, allProblems } from '#core/project/contents';
import { type ReleaseVerdict, releaseVerdict } from '#core/project/upgrade';
import type { ServerReading } from '#core/server-folder/reading';
import type { Settings } from '#core/settings/settings';
import type { Preview } from '#core/views/preview';
import type { ModelTask } from '../convert/tasks';
import type { AllowedFolders } from '../disk/bounds';
import { Listeners } from '../listeners';
import { Announcer } from './announcer';
import { bearsOnBuild, packContents } from './contents';
import { Conversions } from './conversions';
import { type InputChange, type InputOptions, ProjectInputs } from './inputs';
import type { ProjectSnapshot } from './snapshot';
import { modelEntry, projectFacts } from './state';

export interface ProjectOptions extends InputOptions {
  /** True unless it is turned off. */
  cache?: boolean;
  /** A change to any companion bears on the build, as it does with baking. An install takes them all along. */
  followsCompanions?: boolean;
  /** For work that only ships. The models that `include` leaves out are not converted, and stay pending. */
  includedOnly?: boolean;
}

/** A project folder with its models converted, and kept so. The command line and the studio both work through one. */
export class LiveProject {
  private readonly announcer = new Announcer({ facts: () => this.facts(), entryOf: (file) => this.entryOf(file) });
  private readonly inputs: ProjectInputs;
  private readonly conversions: Conversions;
  private readonly fileChanges = new Listeners<string[]>();
  private readonly outdatings = new Listeners<string[]>();

  readonly onChange = this.announcer.listeners.add;
  /** Tells of project paths that were added, altered or removed, on disk or in the overlay. */
  readonly onFilesChanged = this.fileChanges.add;
  /** Tells of those changes that bear on a build, with their paths. The project settles after each. */
  readonly onBuildOutdated = this.outdatings.add;
  /** Tells each time that all the work after a change is done. */
  readonly onSettled: Listeners<void>['add'];

  /** Throws `CannotRun` for a missing folder, an unknown profile, or settings from a later release. */
  constructor(
    folder: string,
    private readonly options: ProjectOptions = {},
  ) {
    this.inputs = new ProjectInputs(folder, options, {
      changed: (change) => this.inputsChanged(change),
      mergedPackRead: () => this.conversions.settleIfDone(),
    });
    this.conversions = new Conversions(this.inputs, options, {
      converted: (file, isSelected) => {
        this.announcer.modelChanged(file);
        this.announcer.factsChanged();
        if (isSelected) this.announcer.flush();
      },
      settled: () => {
        this.announcer.factsChanged();
        this.announcer.flush();
      },
    });
    this.onSettled = this.conversions.settlings.add;
    this.conversions.start();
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

  get settings(): Settings {
    return this.snapshot.settings;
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
    const { total, unfinished } = this.conversions;
    return [total - unfinished, total];
  }

  get isSettled(): boolean {
    return this.conversions.isSettled;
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
    return modelEntry(file, this.conversions.resultOf(file), this.snapshot);
  }

  /** What a pack would be built from now. Wait until it is settled. */
  contents(withLooseCompanions?: boolean): PackContents {
    const contents = packContents(this.inputs, this.conversions.models, this.facts().problems, withLooseCompanions);
    return { ...contents, profile: this.options.profile };
  }

  /** Which models the server loads, and what goes wrong. Wait until it is settled. */
  verdict(): ReleaseVerdict {
    const inModels = this.conversions.models.flatMap(({ problems }) => problems);
    const contents = this.contents();
    return releaseVerdict({ ...contents, problems: allProblems(contents) }, [...this.snapshot.problems, ...inModels]);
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
  settled(): Promise<void> {
    return this.conversions.settled();
  }

  /** Puts this model before the others. While its file is broken, gives its last good preview, or nothing. */
  preview(file: string, { bake }: { bake?: boolean } = {}): Promise<Preview | undefined> {
    return this.conversions.preview(file, bake);
  }

  /** What a worker needs to work on a model as it is now. Nothing if the project has no such model. */
  taskFor(file: string, bake?: boolean): ModelTask | undefined {
    return this.conversions.taskFor(file, bake);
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
    this.inputs.close();
    this.conversions.close();
  }

  private get snapshot(): ProjectSnapshot {
    return this.inputs.snapshot;
  }

  private inputsChanged(change: InputChange): void {
    const { paths, addedModels, before } = change;
    const newMutes = JSON.stringify(before.settings.mute) !== JSON.stringify(this.snapshot.settings.mute);
    for (const file of newMutes ? this.snapshot.modelFiles : addedModels) this.announcer.modelChanged(file);
    const bears = bearsOnBuild(change, this.snapshot, this.conversions.models, this.options.followsCompanions);
    this.conversions.update(paths);

    this.announcer.factsChanged();
    this.announcer.flush(change);
    if (paths.length > 0) this.fileChanges.tell(paths);
    if (!bears) return;
    this.outdatings.tell(paths);
    this.conversions.settleIfDone();
  }

  private facts(): ProjectFacts {
    return projectFacts(this.inputs, this.conversions.packProblems, this.conversions.unfinished);
  }
}
