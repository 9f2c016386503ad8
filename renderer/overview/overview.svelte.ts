import { nameOf } from '#core/files/paths';
import { onWorkspaceEvent } from '../connection/workspace';
import { problems } from '../problems/problems.svelte';
import { byName } from '../project/contents';
import { project } from '../project/project.svelte';
import { wordMatcher } from '../ui/search';
import { FILTERS, ORDERS, type Card } from './sorting';

/** Kept outside the component, so that coming back from a model finds the grid as it was. */
class Overview {
  query = $state('');
  order = $state<keyof typeof ORDERS>('name');
  filter = $state<keyof typeof FILTERS>('all');
  /** Pixels from the top. */
  scrolled = 0;
  /** The file of the card that had focus last. */
  focused = $state<string>();

  readonly #files = $derived(project.modelFiles.toSorted((a, b) => byName(nameOf(a), nameOf(b))));
  readonly cards: Card[] = $derived.by(() => {
    const matches = wordMatcher(this.query);
    const { keeps } = FILTERS[this.filter];
    const { weigh } = ORDERS[this.order];
    return this.#files
      .map((file) => ({ model: project.model(file)!, tally: problems.byPath.get(file) }))
      .filter((card) => matches(card.model.file) && keeps(card))
      .map((card) => ({ ...card, weight: weigh(card) }))
      .sort((a, b) => b.weight - a.weight);
  });

  constructor() {
    // A search that outlived its project would hide the next one's models.
    onWorkspaceEvent('projectOpened', () => {
      this.query = '';
      this.filter = 'all';
      this.scrolled = 0;
    });
  }
}

export const overview = new Overview();
