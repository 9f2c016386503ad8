import type { WorkspaceLink } from '../connection/link';
import type { FileSelection } from '../project/file-selection.svelte';
import type { OpenProject } from '../project/open-project.svelte';
import { attempt } from '../ui/toasts.svelte';
import { type ShownEffect, shownEffect } from './shown-effect';

/** The selected effect file on its own, unsaved edits included. */
export class SelectedEffect {
  current = $state.raw<ShownEffect>();

  #changes = $state(0);
  readonly #settings = $derived.by(() => this.project.facts?.settings);

  constructor(
    private readonly link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly selection: FileSelection,
  ) {
    // An effect's texture and child effects can be anywhere, and previewing one is quick.
    this.link.on('filesChanged', () => this.#changes++);
    $effect.root(() => {
      $effect(() => {
        const file = this.selection.kind === 'effect' ? this.selection.file : undefined;
        if (file === undefined) return void (this.current = undefined);
        // Read only so that a change to either loads it again.
        void [this.#changes, this.#settings];
        return this.link.isConnected() ? this.#load(file) : undefined;
      });
    });
  }

  /** Gives the function that disowns the request. */
  #load(file: string): () => void {
    let wanted = true;
    void attempt(() => this.link.api.getEffectPreview(file)).then((loaded) => {
      if (wanted && loaded) this.current = shownEffect(file, loaded, this.current);
    });
    return () => (wanted = false);
  }
}
