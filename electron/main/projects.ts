import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Disconnected } from '#core/contract/channel';
import type { RecentProject } from '#core/contract/desktop';
import { allowedFoldersOf } from '../workspace/disk/bounds';
import { allowedPathsFor, memoryOf, readPreferences, remember, updatePreferences } from '../workspace/disk/preferences';
import { projectFolderOf } from '../workspace/disk/project-folder';
import { CannotRun } from '../workspace/failure';
import type { ServerChoice } from '../workspace/installs/server-link';
import { Listeners } from '../workspace/listeners';
import { isAddress, parseAddress } from '../workspace/server/sftp/address';
import type { Choices } from '../workspace/studio/session';
import type { StudioControl } from '../workspace/studio/studio';

const MOST_RECENT = 12;

/** Which project is open, and what the user chose for it. It lives here, so that it outlasts the workspace. */
export class Projects {
  readonly recentChanged = new Listeners<RecentProject[]>();
  private opened: { root: string; choices: Choices } | undefined;

  constructor(private readonly control: StudioControl) {}

  get current(): { root: string; choices: Choices } {
    if (!this.opened) throw new CannotRun('No project is open.');
    return this.opened;
  }

  /** Takes a project's folder, or any file in it. */
  async open(path: string): Promise<void> {
    const { root } = allowedFoldersOf(projectFolderOf(path));
    if (root === this.opened?.root) return;
    const { out, packageFolder, allowedPaths, server } = memoryOf(root);
    const choices = {
      out,
      packageFolder,
      allowedPaths,
      otherProjects: [],
      server: server && { where: server.where, identity: server.identity },
    };
    await this.control.open(root, choices);
    this.opened = { root, choices };
    updatePreferences(({ recent }) => ({
      lastProject: root,
      recent: [...new Set([root, ...recent])].slice(0, MOST_RECENT),
    }));
    this.recentChanged.tell(this.recent());
  }

  /** For a workspace that has just restarted. */
  async reopen(): Promise<void> {
    try {
      if (this.opened) await this.control.open(this.opened.root, this.opened.choices);
    } catch (error) {
      // It has died again, and the next one will try.
      if (error instanceof Disconnected) return;
      this.opened = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.opened = undefined;
    updatePreferences(() => ({ lastProject: undefined }));
    await this.control.close();
  }

  async choose(change: Partial<Choices>): Promise<void> {
    const { root, choices } = this.current;
    Object.assign(choices, change);
    if (change.out) remember(root, { out: change.out });
    if (change.packageFolder) remember(root, { packageFolder: change.packageFolder });
    await this.control.choose(choices);
  }

  /** A kept secret goes only with the server that it was given for. */
  async chooseServer(server: ServerChoice | undefined): Promise<void> {
    const { root } = this.current;
    // An address with a password is refused before it is stored.
    if (server && isAddress(server.where)) parseAddress(server.where);
    const last = memoryOf(root).server;
    if (server?.where !== last?.where || server?.identity !== last?.identity)
      remember(root, { server: server && { where: server.where, identity: server.identity } });
    await this.choose({ server });
  }

  /** Lets the project read these places while it is open, or `forGood`. */
  async allow(paths: string[], { forGood = false } = {}): Promise<void> {
    const { root, choices } = this.current;
    if (forGood) remember(root, { allowedPaths: allowedPathsFor(root, paths) });
    await this.choose({ allowedPaths: [...choices.allowedPaths, ...paths] });
  }

  recent(): RecentProject[] {
    return readPreferences().recent.map((root) => ({ root, name: basename(root) || root, missing: !existsSync(root) }));
  }

  forget(root: string): void {
    updatePreferences(({ recent }) => ({ recent: recent.filter((other) => other !== root) }));
    this.recentChanged.tell(this.recent());
  }
}
