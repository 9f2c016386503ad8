import { untrack } from 'svelte';
import { type InferOutput, object, optional, string } from 'valibot';
import { isModelPath } from '#core/files/paths';
import type { Place } from '#core/problems/problem';
import { SETTINGS_FILE } from '#core/settings/settings';
import { Preference, type Shelf } from '../ui/preference.svelte';
import type { OpenProject } from './open-project.svelte';
import { treeRows } from './tree-rows';

/** A bone of the source model, or one of its cubes. */
export type SelectedPart = Pick<Place, 'bone' | 'cube' | 'cubeUuid'>;

/** A request to show a place. Each is a new object, so asking twice is seen twice. */
export interface Visit {
  file: string;
  place: Place;
}

const CHOICE = object({ root: optional(string()), file: optional(string()), model: optional(string()) });

export class FileSelection {
  part = $state.raw<SelectedPart>();
  /** The stage goes to its animation and time, and an editor to its line or path, once they show its file. */
  visit = $state.raw<Visit>();

  // A choice outlasts its file, so one that a checkout removes and restores is selected again.
  readonly #stored: Preference<InferOutput<typeof CHOICE>>;
  readonly #choice = $derived.by(() => (this.#stored.value.root === this.project.root ? this.#stored.value : {}));

  /** What the centre and the inspector show. Nothing means the project's overview. */
  readonly file = $derived(this.#openable(this.#choice.file));
  readonly kind = $derived.by(() => (this.file === undefined ? undefined : this.project.kindOf(this.file)));
  /** The model chosen last. It stays while another kind of file is open, for a scenario or an effect to play on. */
  readonly model = $derived(this.#openable(this.#choice.model));

  constructor(
    private readonly project: OpenProject,
    shelf?: Shelf,
  ) {
    this.#stored = new Preference('selection', CHOICE, {}, shelf);
    project.onModelRenamed((from, to) => {
      const { file, model } = this.#choice;
      if (model === from) this.#stored.value = { root: this.project.root, file: file === from ? to : file, model: to };
    });
    $effect.root(() => {
      // A project opens on the top model of its tree, unless it is the one that was open last.
      $effect.pre(() => {
        if (this.#choice.root !== undefined) return;
        const first = treeRows(this.project.modelFiles).find((row) => !row.isFolder);
        if (first) untrack(() => this.open(first.path));
      });
    });
  }

  open(file: string | undefined): void {
    const model = file !== undefined && isModelPath(file) ? file : this.#choice.model;
    if (model !== this.#choice.model) this.part = undefined;
    this.visit = undefined;
    this.#stored.value = { root: this.project.root, file, model };
  }

  /** Opens a file, selects the place's bone or cube, and asks whatever shows the file to go there. */
  goTo(file: string, place: Place = {}): void {
    if (!this.#openable(file)) return;
    this.open(file);
    const { bone, cube, cubeUuid } = place;
    if (isModelPath(file)) this.part = (bone ?? cube ?? cubeUuid) === undefined ? undefined : { bone, cube, cubeUuid };
    this.visit = { file, place };
  }

  /** The settings can be opened before their file exists. */
  #openable(file: string | undefined): string | undefined {
    return file !== undefined && (file === SETTINGS_FILE || this.project.has(file)) ? file : undefined;
  }
}
