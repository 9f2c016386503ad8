import { array, boolean, type InferOutput, object, string } from 'valibot';
import { readScenario } from '#core/server/read-scenario';
import type { Scenario } from '#core/server/scenario';
import { writeScenario } from '#core/server/write-scenario';
import { Preference, type Shelf } from '../../ui/preference.svelte';
import type { Script } from './script';

/** `text` is a `.scenario` file's. */
const KEPT = object({ root: string(), model: string(), text: string(), isPlayed: boolean() });
type Kept = InferOutput<typeof KEPT>;
type Owner = Pick<Kept, 'root' | 'model'>;

/** What the user has done to each model, kept with their preferences. As a script, it is the staged model's. */
export class Recordings implements Script {
  readonly file = undefined;

  readonly #all: Preference<Kept[]>;
  readonly #kept = $derived.by(() => this.#keptBy(this.staged()));
  readonly #text = $derived(this.#kept?.text);

  readonly scenario = $derived(this.#text === undefined ? undefined : readScenario('', this.#text).scenario);

  constructor(
    private readonly staged: () => Owner | undefined,
    shelf?: Shelf,
  ) {
    this.#all = new Preference('states.recordings', array(KEPT), [], shelf);
  }

  get isPlayed(): boolean {
    return this.#kept?.isPlayed ?? false;
  }

  set isPlayed(isPlayed: boolean) {
    if (this.#kept && isPlayed !== this.isPlayed) this.#keep({ ...this.#kept, isPlayed });
  }

  write(scenario: Scenario): void {
    const owner = this.staged();
    if (owner) this.#keep({ ...owner, text: writeScenario(scenario), isPlayed: this.isPlayed });
  }

  /** Gives a function that puts this recording back, whichever model is staged by then. Nothing if it has no actions. */
  backUp(): (() => void) | undefined {
    const kept = this.#kept;
    return kept && this.scenario!.events.length > 0 ? () => this.#keep({ ...kept, isPlayed: true }) : undefined;
  }

  followRename(root: string, from: string, to: string): void {
    const kept = this.#keptBy({ root, model: from });
    if (kept) this.#keep({ ...kept, model: to }, kept);
  }

  #keptBy(owner: Owner | undefined): Kept | undefined {
    return this.#all.value.find(({ root, model }) => root === owner?.root && model === owner.model);
  }

  #keep(kept: Kept, moved?: Kept): void {
    const replaced = this.#keptBy(kept);
    this.#all.value = [...this.#all.value.filter((other) => other !== replaced && other !== moved), kept];
  }
}
