import type { Emit } from '#core/contract/channel';
import type { WorkspaceEvents } from '#core/contract/workspace';
import { CannotRun } from '../failure';
import type { ServerChoice } from '../installs/server-link';
import { Listeners } from '../listeners';
import type { LiveProject } from '../project/live-project';

/** The places that the user chose in a dialog or on the command line. The renderer can name no others. */
export interface Choices {
  out?: string;
  /** Where a batch of pictures gets its folder. Without it, in `out`. */
  pictures?: string;
  /** Without it, packages go into `out`. */
  packageFolder?: string;
  /** A zip to compare a package with, besides those in its folder. */
  earlierPackage?: string;
  otherProjects: string[];
  /** Outside the project, and to be read as part of it. */
  allowedPaths: string[];
  server?: ServerChoice;
}

/** Begins a feature's work on a project. What it returns is called when that project closes. */
type Begin = (project: LiveProject) => (() => void) | undefined;

/** What every feature of the workspace shares: the open project, and the windows that show it. */
export class Session {
  current: LiveProject | undefined;
  choices: Choices = { otherProjects: [], allowedPaths: [] };
  readonly choicesChanged = new Listeners<void>();
  readonly windows = new Set<Emit<WorkspaceEvents>>();
  private readonly features: Begin[] = [];
  private endings: ReturnType<Begin>[] = [];

  readonly emit: Emit<WorkspaceEvents> = (name, ...args) => {
    for (const emit of this.windows) emit(name, ...args);
  };

  project(): LiveProject {
    if (!this.current) throw new CannotRun('No project is open.');
    return this.current;
  }

  onOpen(begin: Begin): void {
    this.features.push(begin);
  }

  /** Closes the open project, and puts this one in its place. */
  switchTo(project: LiveProject | undefined): void {
    for (const end of this.endings) end?.();
    this.current?.close();
    this.current = project;
    this.emit('projectOpened', project?.state());
    this.endings = project ? this.features.map((begin) => begin(project)) : [];
  }
}
