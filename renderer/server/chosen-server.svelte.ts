import type { ServerChoiceApi } from '#core/contract/desktop';
import type { ServerState } from '#core/contract/installs';
import type { SignInAnswer } from '#core/contract/sign-in';
import type { WorkspaceLink } from '../connection/link';
import type { OpenProject } from '../project/open-project.svelte';
import { attempt, toast } from '../ui/toasts.svelte';

/** What the store needs of the window. */
export interface ServerHost {
  /** Nothing in browser mode. */
  desktop?: ServerChoiceApi;
  onWorkspaceRestarted(listener: () => void): void;
}

export class ChosenServer {
  /** Whether the dialog that chooses a server is open. */
  choosing = $state(false);
  /** Whether the panel is in sight. Comparing builds the pack, so it is done only then. */
  isWatched = $state(false);
  state = $state.raw<ServerState>({ history: [] });
  #shownTime = $state<string>();
  #isComparing = $state(false);
  #toKeep?: { where?: string; answer: SignInAnswer };

  /** The past install that the panel shows. Without one, it shows the next. */
  readonly shown = $derived(this.state.history.find(({ time }) => time === this.#shownTime));
  /** A comparison gives way to anything else. */
  readonly isBusy = $derived(this.state.task !== undefined && this.state.task !== 'comparing');

  constructor(
    private readonly link: WorkspaceLink,
    project: OpenProject,
    private readonly host: ServerHost,
  ) {
    let isInterrupted = false;
    link.on('serverChanged', (state) => (this.state = state));
    host.onWorkspaceRestarted(() => {
      if (isInterrupted) toast('The workspace stopped, and so did installing. Install again.', { tone: 'error' });
    });
    $effect.root(() => {
      $effect(() => {
        this.choosing = false;
        return project.root === undefined ? undefined : link.whenConnected(() => void this.#load());
      });
      $effect(() => {
        if (!link.isConnected()) isInterrupted = this.state.onChange === true || this.state.task === 'installing';
      });
      $effect(() => {
        const { isStale, task, question, overwrite = false } = this.state;
        const isDue = isStale && !task && !question;
        if (isDue && this.isWatched && !this.#isComparing && link.isConnected()) void this.compare(overwrite);
      });
    });
  }

  show(time: string | undefined): void {
    this.#shownTime = time;
  }

  async chooseFolder(): Promise<void> {
    if (await this.host.desktop?.chooseServerFolder()) this.choosing = false;
  }

  async chooseAddress(address: string, identity: string | undefined): Promise<void> {
    await this.host.desktop?.chooseServerAddress(address, identity);
    this.choosing = false;
    await this.connect();
  }

  async forget(): Promise<void> {
    await this.host.desktop?.forgetServer();
    this.choosing = false;
  }

  async connect(): Promise<void> {
    await this.host.desktop?.recallServerSecret();
    await this.link.api.connectServer();
  }

  /** Answers the question in the state. A secret is kept only if it was right. */
  async answer(value: string, keep = false): Promise<void> {
    const answer = { kind: this.state.question!.kind, value };
    const { where } = this.state;
    // A key file is unlocked before the host is met, so the host's key can be asked about in between.
    if (answer.kind !== 'hostKey') this.#toKeep = keep ? { where, answer } : undefined;
    await this.link.api.connectServer(answer);
    const secret = this.#toKeep;
    if (!secret || this.state.question?.kind === 'hostKey') return;
    this.#toKeep = undefined;
    const { question, failure, versions } = this.state;
    if (versions && !question && !failure && secret.where === this.state.where)
      await this.host.desktop?.keepServerSecret(secret.answer);
  }

  async compare(overwrite: boolean): Promise<void> {
    this.#isComparing = true;
    const hasRun = await attempt(() => this.link.api.compareWithServer(overwrite).then(() => true));
    if (!hasRun) this.state = { ...this.state, isStale: false };
    this.#isComparing = false;
  }

  async install(): Promise<void> {
    this.show(undefined);
    await this.link.api.startInstall();
  }

  async rollBack(time: string): Promise<void> {
    this.show(undefined);
    await this.link.api.rollBackInstall(time);
  }

  #load(): Promise<unknown> {
    return attempt(async () => (this.state = await this.link.api.getServerState()));
  }
}
