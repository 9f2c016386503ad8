import type { Preview } from '#core/views/preview';
import { workspace } from '../connection/workspace';
import { preview } from '../project/preview.svelte';
import { attempt } from '../ui/toasts.svelte';

/** While baking is on, the selected model as it would be without. */
class Unbaked {
  #loaded = $state.raw<{ opening: number | undefined; preview: Preview | undefined }>();

  readonly current = $derived(
    preview.current?.settings.bake && this.#loaded?.opening === preview.opening ? this.#loaded?.preview : undefined,
  );

  constructor() {
    $effect.root(() => {
      $effect(() => {
        const { file, opening, current } = preview;
        if (file === undefined || !current) return undefined;
        // Kept for the moment when baking is switched on, so that both rows appear at once.
        if (!current.settings.bake) return void (this.#loaded = { opening, preview: current });
        let wanted = true;
        void attempt(() => workspace.getPreview(file, { bake: false })).then((loaded) => {
          if (wanted && loaded) this.#loaded = { opening, preview: loaded };
        });
        return () => (wanted = false);
      });
    });
  }
}

export const unbaked = new Unbaked();
