import { nameOf } from '#core/files/paths';
import { isIncluded } from '#core/settings/include';
import type { MeasuredDrift } from '../compare/measured-drift.svelte';
import type { WorkspaceLink } from '../connection/link';
import type { ProblemList } from '../problems/problem-list.svelte';
import { byName } from '../project/contents';
import type { OpenProject } from '../project/open-project.svelte';
import { wordMatcher } from '../ui/search';
import { displacedFiles, FILTERS, ORDERS, type Card } from './sorting';

/** Kept outside the component, so that coming back from a model finds the grid as it was. */
export class OverviewCards {
  query = $state('');
  order = $state<keyof typeof ORDERS>('name');
  filter = $state<keyof typeof FILTERS>('all');
  /** Pixels from the top. */
  scrolled = 0;
  /** The file of the card that had focus last. */
  focused = $state<string>();

  readonly #files = $derived.by(() => this.project.modelFiles.toSorted((a, b) => byName(nameOf(a), nameOf(b))));
  readonly cards: Card[] = $derived.by(() => {
    const matches = wordMatcher(this.query);
    const { keeps } = FILTERS[this.filter];
    const { weigh } = ORDERS[this.order];
    const { models, facts } = this.project;
    const isTaken = ({ file }: { file: string }): boolean => !facts || isIncluded(file, facts.settings);
    const displaced = displacedFiles(models.filter(isTaken), facts?.leftOut);
    return this.#files
      .map((file): Card => {
        const model = this.project.model(file)!;
        return {
          model,
          tally: this.problems.byPath.get(file),
          displaced: displaced.has(file),
          excluded: !isTaken(model),
          drift: () => this.drift.worst.of(model),
          effectDrift: () => this.drift.worst.ofEffects(model),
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

  constructor(
    link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly problems: ProblemList,
    private readonly drift: MeasuredDrift,
  ) {
    // A search that outlived its project would hide the next one's models.
    link.on('projectOpened', () => {
      this.query = '';
      this.filter = 'all';
      this.scrolled = 0;
      this.focused = undefined;
    });
  }
}
