import type { Preview } from '#core/convert/conversion';
import type { Problem } from '#core/problems/problem';
import { connection } from '../connection/state.svelte';
import { onWorkspaceEvent, workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { attempt } from '../ui/toasts.svelte';

/** The selected effect file on its own, unsaved edits included. */
class LoneEffect {
  /** While the file is broken, `preview` is its last good one. */
  current = $state.raw<{ file: string; preview?: Preview; problems: Problem[]; isBroken: boolean }>();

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
      if (!wanted || !loaded) return;
      const lastGood = this.current?.file === file ? this.current.preview : undefined;
      this.current = {
        file,
        preview: loaded.preview ?? lastGood,
        problems: loaded.problems,
        isBroken: !loaded.preview,
      };
    });
    return () => (wanted = false);
  }
}

export const loneEffect = new LoneEffect();
