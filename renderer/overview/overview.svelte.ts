import { nameOf } from '#core/files/paths';
import { drift } from '../compare/drift.svelte';
import { onWorkspaceEvent } from '../connection/workspace';
import { problems } from '../problems/problems.svelte';
import { byName } from '../project/contents';
import { project } from '../project/project.svelte';
import { wordMatcher } from '../ui/search';
import { displacedFiles, FILTERS, ORDERS, type Card } from './sorting';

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
    const displaced = displacedFiles(project.models);
    return this.#files
      .map((file): Card => {
        const model = project.model(file)!;
        return {
          model,
          tally: problems.byPath.get(file),
          displaced: displaced.has(file),
          drift: () => drift.worst.of(model),
        };
      })
      .filter((card) => matches(card.model.file) && keeps(card))
      .map((card) => ({ card, weight: weigh(card) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ card }) => card);
  });
  /** How many cards are not yet in their place, because their drift is not known. */
  readonly unsorted = $derived(
    this.order === 'drift' ? this.cards.filter((card) => card.drift() === 'measuring').length : 0,
  );

  constructor() {
    // A search that outlived its project would hide the next one's models.
    onWorkspaceEvent('projectOpened', () => {
      this.query = '';
      this.filter = 'all';
      this.scrolled = 0;
      this.focused = undefined;
    });
  }
}

export const overview = new Overview();
