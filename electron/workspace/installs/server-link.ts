import { isDeepStrictEqual } from 'node:util';
import type { SignInAnswer } from '#core/contract/sign-in';
import type { ServerReading } from '#core/server-folder/reading';
import { whenAtRest } from '../exports/following';
import type { LiveProject } from '../project/live-project';
import { readServer } from '../server-files/read';
import { openForServer } from '../server/install';
import { type OpenServer, openServer } from '../server/open';
import type { SftpAccess } from '../server/sftp/access';

export interface ServerChoice extends Omit<SftpAccess, 'signal'> {
  /** A folder or an SFTP address. */
  where: string;
}

/** Holds the open project against the chosen server, over a connection that is made when it is needed. */
export class ServerLink {
  private server?: OpenServer;
  private reading?: ServerReading;
  /** The project as it is saved, since unsaved edits are never installed. */
  private saved?: LiveProject;
  private stopFollowing?: () => void;
  /** Held in memory, to connect again. */
  private readonly answers: SftpAccess = {};
  private isReleased = false;

  constructor(
    private readonly project: LiveProject,
    public choice: ServerChoice,
    /** Told when the saved project has changed and come to rest. */
    private readonly onRest: (disturbed: AbortSignal) => void,
  ) {}

  answer({ kind, value }: SignInAnswer): void {
    if (kind === 'hostKey' || kind === 'password' || kind === 'passphrase') this.answers[kind] = value;
  }

  async open(signal: AbortSignal): Promise<OpenServer> {
    if (this.server && !this.server.isLost?.()) return this.server;
    return (this.server = await openServer(this.choice.where, { ...this.choice, ...this.answers, signal }));
  }

  /** The server's problems join the project's. */
  async read(server: OpenServer): Promise<ServerReading> {
    const reading = await readServer(server, { last: this.reading });
    if (this.isReleased || isDeepStrictEqual(reading, this.reading)) return reading;
    this.reading = reading;
    for (const project of [this.project, this.saved]) project?.setServer(reading);
    return reading;
  }

  async savedProject(server: OpenServer): Promise<LiveProject> {
    const allowedPaths = this.project.bounds.allowed;
    if (this.saved) {
      if (!isDeepStrictEqual(allowedPaths, this.saved.bounds.allowed)) this.saved.allowPaths(allowedPaths);
      this.saved.refresh();
      return this.saved;
    }
    const saved = (this.saved = await openForServer(server, this.project.root, { watch: true, allowedPaths }));
    // The first rest follows the opening, which is no change.
    let hasChanged = false;
    saved.onBuildOutdated(() => (hasChanged = true));
    this.stopFollowing = whenAtRest(saved, (disturbed) => hasChanged && this.onRest(disturbed));
    return saved;
  }

  /** From now on it leaves the open project alone, though work on the server may still be ending. */
  release(): void {
    this.isReleased = true;
  }

  async close(): Promise<void> {
    this.stopFollowing?.();
    this.saved?.close();
    await this.server?.close();
  }
}
