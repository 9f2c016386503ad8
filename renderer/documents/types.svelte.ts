import type { AnimationsOf } from '#core/data/types/animation-names';
import { TypeRegistry } from '#core/data/types/registry';
import type { TypeSource } from '#core/data/types/type-file';
import { folded } from '#core/files/paths';
import { connection } from '../connection/state.svelte';
import { onWorkspaceEvent, workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';

/** The project's types, as they are now. */
class ProjectTypes {
  sources = $state.raw<TypeSource[]>([]);
  readonly registry = $derived(new TypeRegistry(this.sources));

  readonly #paths = $derived(new Set([...project.modelFiles, ...project.otherFiles].map(folded)));
  readonly exists = (path: string): boolean => this.#paths.has(folded(path));

  readonly #models = $derived(new Map(project.modelFiles.map((file) => [folded(file), file])));
  readonly animationsOf: AnimationsOf = (model) =>
    (project.model(model) ?? project.model(this.#models.get(folded(model)) ?? ''))?.summary?.animations;

  constructor() {
    onWorkspaceEvent('typesChanged', () => void this.#load());
    $effect.root(() => {
      $effect(() => {
        if (project.root !== undefined && connection.status === 'connected') void this.#load();
      });
    });
  }

  async #load(): Promise<void> {
    // The project may have closed meanwhile, and then it has no types.
    this.sources = await workspace.getTypeSources().catch(() => []);
  }
}

export const types = new ProjectTypes();
