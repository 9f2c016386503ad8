// The release that the open project follows, and the ways to change it.
import { array, string } from 'valibot';
import { rowOf } from '#core/releases/versions';
import type { Row } from '#core/server/release';
import { workspace } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { Preference } from '../ui/preference.svelte';

class ServerRelease {
  /** The roots of the projects that are not to be asked again. */
  readonly #asked = new Preference('release.asked', array(string()), []);

  /** As the settings spell it, or '' if they name none. */
  readonly version = $derived(project.facts?.settings.server.release ?? '');
  readonly row = $derived(rowOf(this.version));
  readonly needsAsking = $derived(
    this.version === '' && project.modelFiles.length > 0 && !this.#asked.value.includes(project.root!),
  );

  isChosen(row: Row): boolean {
    return this.version !== '' && row === this.row;
  }

  /** A version that has this row already, such as 2.15.3, is kept. */
  async choose(row: Row): Promise<void> {
    const root = project.root!;
    if (!this.isChosen(row)) await workspace.changeSetting(['server', 'release'], row);
    this.stopAsking(root);
  }

  stopAsking(root = project.root!): void {
    if (!this.#asked.value.includes(root)) this.#asked.value = [...this.#asked.value, root];
  }
}

export const serverRelease = new ServerRelease();
