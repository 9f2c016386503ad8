import type { ServerState, ServerTask } from '#core/contract/installs';
import type { SignInAnswer } from '#core/contract/sign-in';
import type { FileLists, InstallProgress } from '#core/install/outcome';
import { CannotRun, describeFailure } from '../failure';
import type { LiveProject } from '../project/live-project';
import { installHistory, rollBack } from '../server/history';
import { InstallHeld, installProject, previewInstall } from '../server/install';
import type { OpenServer } from '../server/open';
import { AnswerNeeded } from '../server/sftp/access';
import { type ServerChoice, ServerLink } from './server-link';

type Job = (server: OpenServer, signal: AbortSignal) => Promise<void>;

/** The work of one open project on one server, a task at a time. */
export class ServerDesk {
  state: ServerState;
  readonly link: ServerLink;
  private queue = Promise.resolve();
  private cancellation?: AbortController;
  private isClosed = false;

  constructor(
    project: LiveProject,
    choice: ServerChoice,
    private readonly announce: () => void,
  ) {
    this.state = { where: choice.where, identity: choice.identity, history: [] };
    this.link = new ServerLink(project, choice, (disturbed) => {
      this.update({ isStale: true });
      if (this.state.onChange) void this.install(disturbed);
    });
  }

  connect(answer?: SignInAnswer): Promise<void> {
    if (answer) this.link.answer(answer);
    return this.enqueue('connecting', (server) => this.read(server));
  }

  compare(overwrite: boolean): Promise<void> {
    return this.enqueue('comparing', async (server, signal) => {
      // First, so that a change meanwhile is not missed.
      this.update({ isStale: false, overwrite });
      try {
        const pending = await previewInstall(server, await this.link.savedProject(server), { overwrite, signal });
        this.update({ pending });
      } catch (error) {
        this.update(signal.aborted ? { isStale: true } : { pending: undefined });
        // The reason for holding an install is reason enough.
        if (!this.state.held || !(error instanceof CannotRun) || error.cause) throw error;
      }
    });
  }

  /** With `disturbed`, it follows a change and nobody asked for it. */
  install(disturbed?: AbortSignal): Promise<void> {
    const unattended = disturbed !== undefined;
    // A password that was refused is not tried again at each save, which would get this machine banned.
    const isWanted = (): boolean => !disturbed || (!disturbed.aborted && !!this.state.onChange && !this.state.question);
    const job: Job = async (server, signal) => {
      const overwrite = !unattended && this.state.overwrite;
      const onProgress = (progress: InstallProgress): void => this.show(progress);
      const project = await this.link.savedProject(server);
      const install = await installProject(server, project, { overwrite, unattended, signal, onProgress });
      if (changes(install)) this.update({ done: { install } });
      this.update({ pending: { ...install, added: [], replaced: [], removed: [] }, overwrite: false, held: undefined });
      await this.read(server);
    };
    return this.enqueue('installing', job, isWanted);
  }

  rollBack(time: string): Promise<void> {
    // The next change would bring back what this takes away.
    this.update({ onChange: false, held: undefined });
    return this.enqueue('rollingBack', async (server) => {
      const history = await installHistory(server);
      this.update({ history });
      if (history[0]?.time !== time) throw new CannotRun('That is no longer the last install, so nothing was changed.');
      this.update({ done: { rollback: await rollBack(server) }, pending: undefined });
      await this.read(server);
    });
  }

  async follow(isOn: boolean): Promise<void> {
    this.update({ onChange: isOn, held: undefined });
    if (isOn) await this.install(new AbortController().signal);
  }

  cancel(): void {
    this.cancellation?.abort();
  }

  /** The connection stays until a cancelled install has been taken back. */
  close(): Promise<void> {
    this.isClosed = true;
    this.link.release();
    this.cancel();
    return this.queue.then(() => this.link.close());
  }

  private async read(server: OpenServer): Promise<void> {
    const [{ versions }, history] = await Promise.all([this.link.read(server), installHistory(server)]);
    this.update({ versions, history, isStale: true });
  }

  private enqueue(task: ServerTask, job: Job, isWanted = () => true): Promise<void> {
    // A comparison only shows, so it gives way.
    if (this.state.task === 'comparing') this.cancel();
    return (this.queue = this.queue.then(() => (isWanted() && !this.isClosed ? this.perform(task, job) : undefined)));
  }

  private async perform(task: ServerTask, job: Job): Promise<void> {
    const { signal } = (this.cancellation = new AbortController());
    this.update({ task, failure: undefined });
    let ending: Partial<ServerState> = {};
    try {
      const server = await this.link.open(signal);
      this.update({ question: undefined });
      await job(server, signal);
    } catch (error) {
      if (error instanceof AnswerNeeded) ending = { question: error.question };
      else if (error instanceof InstallHeld) ending = { held: error.message };
      else if (error !== signal.reason) ending = { failure: sentenceOf(error), question: undefined, isStale: false };
    }
    this.update({ ...ending, task: undefined, progress: undefined });
  }

  /** The state holds every path, so it is not sent for each block of a file. */
  private show(progress: InstallProgress): void {
    const last = this.state.progress;
    if (last?.phase !== progress.phase || progress.fraction - last.fraction >= 0.02) this.update({ progress });
  }

  private update(change: Partial<ServerState>): void {
    this.state = { ...this.state, ...change };
    if (!this.isClosed) this.announce();
  }
}

const changes = ({ added, replaced, removed }: FileLists): boolean =>
  added.length + replaced.length + removed.length > 0;

const sentenceOf = (error: unknown): string =>
  error instanceof CannotRun ? error.message : `Cannot read the server: ${describeFailure(error)}.`;
