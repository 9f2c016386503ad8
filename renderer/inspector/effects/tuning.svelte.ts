import { project } from '../../project/project.svelte';

/** Which effect's form is open on a model. It outlasts a visit to another tab. */
class Tuning {
  #chosen = $state.raw<{ root?: string; model: string; effect?: string }>();

  effectOf(model: string): string | undefined {
    const chosen = this.#chosen;
    const isOpen = chosen?.model === model && chosen.root === project.root;
    return isOpen && chosen.effect !== undefined && project.has(chosen.effect) ? chosen.effect : undefined;
  }

  choose(model: string, effect: string | undefined): void {
    this.#chosen = { root: project.root, model, effect };
  }
}

export const tuning = new Tuning();
