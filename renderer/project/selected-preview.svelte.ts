import type { Preview } from '#core/views/preview';
import type { WorkspaceLink } from '../connection/link';
import { attempt } from '../ui/toasts.svelte';
import type { FileSelection } from './file-selection.svelte';
import type { OpenProject } from './open-project.svelte';

export class SelectedPreview {
  #loaded = $state.raw<{ file: string; opening: number; preview: Preview | undefined }>();
  #openings = 0;

  /**
   * The preview of `selection.model`. The old one stays until the new one arrives, so nothing flashes.
   * Nothing if the model has never been readable.
   */
  readonly current = $derived.by(() => (this.selection.model === undefined ? undefined : this.#loaded?.preview));
  /** The model that `current` belongs to. A reload changes `current` and leaves this. */
  readonly file = $derived(this.#loaded?.file);
  /** Changes with the model. A reload leaves it, and so does a rename. */
  readonly opening = $derived(this.#loaded?.opening);
  /** True while another model is on its way, but not during a reload. */
  readonly loading = $derived.by(() => this.selection.model !== undefined && this.selection.model !== this.file);

  readonly #revision = $derived.by(() =>
    this.selection.model === undefined ? undefined : this.project.model(this.selection.model)?.revision,
  );

  constructor(
    private readonly link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly selection: FileSelection,
  ) {
    this.project.onModelRenamed((from, to) => {
      if (this.#loaded?.file === from) this.#loaded = { ...this.#loaded, file: to };
    });
    $effect.root(() => {
      $effect(() => {
        const file = this.selection.model;
        if (file === undefined || this.#revision === undefined) this.#loaded = undefined;
        else if (this.project.root !== undefined && this.link.isConnected()) return this.#load(file);
        return undefined;
      });
    });
  }

  /** Gives the function that disowns the request. */
  #load(file: string): () => void {
    let wanted = true;
    void attempt(() => this.link.api.getPreview(file)).then((preview) => {
      if (!wanted) return;
      const same = file === this.file ? this.#loaded : undefined;
      this.#loaded = { file, opening: same?.opening ?? ++this.#openings, preview: preview ?? same?.preview };
    });
    return () => (wanted = false);
  }
}
