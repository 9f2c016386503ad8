import type { InstallOutcome, InstallProgress } from '#core/install/outcome';
import { CannotRun } from '../failure';
import { LiveProject, type ProjectOptions } from '../project/live-project';
import type { OpenServer } from './open';

export interface InstallOptions {
  /** Replaces companions that the server's people wrote or edited. */
  overwrite?: boolean;
  /** Nobody asked for it just now, so it throws `InstallHeld` rather than ship a save that is half done. */
  unattended?: boolean;
  /** A cancel takes back what was done, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: InstallProgress) => void;
}

/** Its message is a phrase, such as "fox.bbmodel cannot be read". */
export class InstallHeld extends CannotRun {}

/** Opens a project as this server would load it. The caller closes it. Throws `CannotRun`. */
export async function openForServer(server: OpenServer, folder: string, options: ProjectOptions): Promise<LiveProject> {
  void server;
  return new LiveProject(folder, options);
}

/** Writes nothing, and takes no lock. It waits for the project to settle. Throws `CannotRun`. */
export function previewInstall(
  server: OpenServer,
  project: LiveProject,
  options: InstallOptions = {},
): Promise<InstallOutcome> {
  return installProject(server, project, options);
}

/** It waits for the project to settle. Throws `CannotRun`, or the signal's reason. */
export async function installProject(
  server: OpenServer,
  project: LiveProject,
  options: InstallOptions = {},
): Promise<InstallOutcome> {
  void [project, options];
  throw new CannotRun(`Cannot install on ${server.name}: this build plans no installs.`);
}
