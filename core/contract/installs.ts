import type { InstallOutcome, InstallProgress, PastInstall, RollbackOutcome } from '../install/outcome';
import type { ServerVersions } from '../server-folder/reading';
import type { SignInAnswer, SignInQuestion } from './sign-in';

/** No call names a server: the host chooses it. A call ends when its work does, and a failure shows in the state. */
export interface InstallApi {
  getServerState(): Promise<ServerState>;
  /** Connects if need be, and reads the server afresh. */
  connectServer(answer?: SignInAnswer): Promise<void>;
  /** Finds what an install would change. `overwrite` then holds for the next install. */
  compareWithServer(overwrite: boolean): Promise<void>;
  startInstall(): Promise<void>;
  /** Takes back the last install, if that is still the one of this `time`. */
  rollBackInstall(time: string): Promise<void>;
  cancelServerWork(): Promise<void>;
  /** Installs now, and again after every change. */
  installOnChange(isOn: boolean): Promise<void>;
}

export interface InstallEvents {
  serverChanged(state: ServerState): void;
}

export type ServerTask = 'connecting' | 'comparing' | 'installing' | 'rollingBack';

export interface ServerState {
  /** A folder or an SFTP address. Absent if none is chosen. */
  where?: string;
  /** The key file that was chosen with it. */
  identity?: string;
  /** Once it has been read. */
  versions?: ServerVersions;
  task?: ServerTask;
  progress?: InstallProgress;
  question?: SignInQuestion;
  /** Why the last task failed, in one line. */
  failure?: string;
  /** Why the last change was not installed, as a phrase. */
  held?: string;
  /** What an install would do. */
  pending?: InstallOutcome;
  /** Whether something has changed since the last comparison. */
  isStale?: boolean;
  overwrite?: boolean;
  onChange?: boolean;
  /** The latest first. */
  history: PastInstall[];
  /** The last change that was made from here. */
  done?: { install: InstallOutcome } | { rollback: RollbackOutcome };
}
