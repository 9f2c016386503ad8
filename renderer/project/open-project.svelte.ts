import type { ModelEntry, ProjectChange, ProjectState } from '#core/contract/project';
import { folded } from '#core/files/paths';
import { SETTINGS_FILE } from '#core/settings/settings';
import type { WorkspaceLink } from '../connection/link';
import { attempt } from '../ui/toasts.svelte';
import { classifier } from './classifier';
import { contentsOf, withChanges, type Contents } from './contents';

/** A lone change shows at once. A stream of them, as when a large project loads, is drawn this often. */
const BATCH_MS = 150;

export class OpenProject {
  /** False until the workspace has said whether a project is open. */
  known = $state(false);
  #contents = $state.raw<Contents>();
  #waiting: ProjectChange[] = [];
  #batch: ReturnType<typeof setTimeout> | undefined;
  readonly #renameListeners: ((from: string, to: string) => void)[] = [];

  /** Nothing while no project is open. */
  readonly facts = $derived(this.#contents?.facts);
  readonly root = $derived(this.facts?.root);
  /** False while the connection is lost or the folder is gone, when nothing can be changed or exported. */
  readonly isReachable = $derived.by(() => this.link.isConnected() && this.facts?.missing === false);
  readonly modelFiles = $derived(this.#contents?.modelFiles ?? []);
  readonly otherFiles = $derived(this.facts?.otherFiles ?? []);
  /** As it is spelled on disk, or would be. */
  readonly settingsFile = $derived(this.otherFiles.find((file) => folded(file) === SETTINGS_FILE) ?? SETTINGS_FILE);
  /** In the order of `modelFiles`. */
  readonly models = $derived(this.modelFiles.map((file) => this.model(file)!));
  /** How many models have yet to be converted for the first time. */
  readonly pending = $derived(this.models.filter((model) => model.status === 'pending').length);
  readonly problems = $derived([...(this.facts?.problems ?? []), ...this.models.flatMap((model) => model.problems)]);
  readonly #dataFiles = $derived(this.facts?.dataFiles ?? []);
  readonly #effectFiles = $derived(this.facts?.effectFiles ?? []);
  readonly kindOf = $derived(classifier(this.#dataFiles, this.#effectFiles));

  constructor(private readonly link: WorkspaceLink) {
    this.link.whenConnected(() => void attempt(async () => this.#open(await this.link.api.getProject())));
    this.link.on('projectOpened', (state) => this.#open(state));
    this.link.on('projectChanged', (change) => {
      this.#waiting.push(change);
      if (!this.#batch) this.#applyWaiting();
    });
  }

  model(file: string): ModelEntry | undefined {
    return this.#contents?.models.get(file);
  }

  has(file: string): boolean {
    return this.model(file) !== undefined || this.otherFiles.includes(file);
  }

  onModelRenamed(listener: (from: string, to: string) => void): void {
    this.#renameListeners.push(listener);
  }

  #open(state: ProjectState | undefined): void {
    this.#waiting = [];
    this.#contents = state && contentsOf(state);
    this.known = true;
  }

  #applyWaiting(): void {
    const changes = this.#waiting.splice(0);
    this.#batch = changes.length > 0 ? setTimeout(() => this.#applyWaiting(), BATCH_MS) : undefined;
    if (!this.#contents || changes.length === 0) return;
    this.#contents = withChanges(this.#contents, changes);
    for (const { from, to } of changes.flatMap((change) => change.renamedModels ?? [])) {
      for (const listener of this.#renameListeners) listener(from, to);
    }
  }
}
