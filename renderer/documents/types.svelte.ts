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
