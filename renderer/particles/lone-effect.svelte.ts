import { connection } from '../connection/state.svelte';
import { onWorkspaceEvent, workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { attempt } from '../ui/toasts.svelte';
import { type ShownEffect, shownEffect } from './shown-effect';

/** The selected effect file on its own, unsaved edits included. */
class LoneEffect {
  current = $state.raw<ShownEffect>();

  #changes = $state(0);
  readonly #settings = $derived(project.facts?.settings);

  constructor() {
    // An effect's texture and child effects can be anywhere, and previewing one is quick.
    onWorkspaceEvent('filesChanged', () => this.#changes++);
    $effect.root(() => {
      $effect(() => {
        const file = selection.kind === 'effect' ? selection.file : undefined;
        if (file === undefined) return void (this.current = undefined);
        // Read only so that a change to either loads it again.
        void [this.#changes, this.#settings];
        return connection.status === 'connected' ? this.#load(file) : undefined;
      });
    });
  }

  /** Gives the function that disowns the request. */
  #load(file: string): () => void {
    let wanted = true;
    void attempt(() => workspace.getEffectPreview(file)).then((loaded) => {
      if (wanted && loaded) this.current = shownEffect(file, loaded, this.current);
    });
    return () => (wanted = false);
  }
}

export const loneEffect = new LoneEffect();
