import { editScenario } from '#core/server/edit-scenario';
import { readScenario } from '#core/server/read-scenario';
import type { Scenario } from '#core/server/scenario';
import type { Script } from './script';

interface OpenDocument {
  readonly file: string;
  /** Nothing until it has been read. */
  readonly state: unknown;
  readonly text: string;
  draft(text: string): void;
  save(text?: string): void;
}

/** The open `.scenario`. Its text is the only copy: what plays is read from it, and an action is an edit to it. */
export class ScenarioFile implements Script {
  readonly #document = $derived.by(() => this.opened());
  readonly #text = $derived(this.#document?.state ? this.#document.text : undefined);
  readonly #read = $derived(this.#text === undefined ? undefined : readScenario(this.#document!.file, this.#text));

  readonly file = $derived(this.#document?.file);
  readonly scenario = $derived(this.#read?.scenario);
  readonly error = $derived(this.#read?.problems.find(({ severity }) => severity === 'error'));
  /** True again whenever a file is opened. */
  isPlayed = $derived(this.#document !== undefined);

  constructor(
    private readonly opened: () => OpenDocument | undefined,
    private readonly refuse: (message: string) => void,
  ) {}

  write(scenario: Scenario, isDraft = false): void {
    const document = this.#document;
    if (!document || !this.scenario) return;
    const text = editScenario(document.text, this.scenario, scenario);
    if (text === undefined) this.refuse(`${document.file} was not changed. Correct the error in its text first.`);
    else if (isDraft) document.draft(text);
    else document.save(text);
  }

  settle(): void {
    if (this.scenario) this.#document!.save();
  }
}
