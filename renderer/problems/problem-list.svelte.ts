import { array, boolean, picklist } from 'valibot';
import type { Edition, Severity } from '#core/problems/entry';
import type { Place } from '#core/problems/problem';
import type { WorkspaceLink } from '../connection/link';
import type { FileSelection } from '../project/file-selection.svelte';
import type { OpenProject } from '../project/open-project.svelte';
import { Preference, type Shelf } from '../ui/preference.svelte';
import { listProblems, searchProblems, type ListedProblem } from './listing';
import { SEVERITIES, talliesByPath, tallyOf } from './tally';

export class ProblemList {
  query = $state('');
  edition = $state<Edition>();
  readonly hiddenSeverities: Preference<Severity[]>;
  readonly selectedFileOnly: Preference<boolean>;
  /** What the reference of codes is searched for, while it is open. */
  lookingUp = $state<string>();
  /** The problem chosen last: the file that it is listed under, and the file that it led to. */
  #chosen = $state.raw<{ key: string; from: string; to: string | undefined; place: Place | undefined }>();

  readonly total = $derived.by(() => tallyOf(this.project.problems));
  readonly byPath = $derived.by(() => talliesByPath(this.project.problems));
  readonly #listed = $derived.by(() => listProblems(this.project.problems));
  /** That choice, for as long as its file stays selected. */
  readonly #stillChosen = $derived.by(() => (this.#chosen?.to === this.selection.file ? this.#chosen : undefined));
  readonly #scope = $derived.by(() =>
    this.selectedFileOnly.value ? (this.#stillChosen?.from ?? this.selection.file) : undefined,
  );
  readonly #search = $derived(searchProblems(this.#listed, this.query));
  readonly caveat = $derived(this.#search.caveat);
  /** What the search finds, before any filter. */
  readonly found = $derived(this.#search.found);
  readonly #inScope = $derived(
    this.found.filter(
      ({ problem }) =>
        (this.#scope === undefined || problem.file === this.#scope) &&
        (this.edition === undefined || problem.editions.includes(this.edition)),
    ),
  );
  /** What each severity's filter would show. */
  readonly tally = $derived(tallyOf(this.#inScope.map(({ problem }) => problem)));
  readonly shown = $derived.by(() =>
    this.#inScope.filter(({ problem }) => !this.hiddenSeverities.value.includes(problem.severity)),
  );

  /** The one chosen last, until another file is selected; then that file's first, or a search's first. */
  readonly active = $derived.by(
    () =>
      this.shown.find(({ key }) => key === this.#stillChosen?.key) ??
      this.shown.find(({ problem }) => problem.file === this.selection.file) ??
      (this.query.trim() ? this.shown[0] : undefined),
  );
  readonly activePlace = $derived(this.#stillChosen?.place);

  constructor(
    link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly selection: FileSelection,
    shelf?: Shelf,
  ) {
    this.hiddenSeverities = new Preference<Severity[]>('problems.hidden', array(picklist(SEVERITIES)), [], shelf);
    this.selectedFileOnly = new Preference('problems.selectedFileOnly', boolean(), false, shelf);
    // A search that outlived its project would hide the next one's problems.
    link.on('projectOpened', () => {
      this.query = '';
      this.edition = undefined;
    });
  }

  choose({ key, problem }: ListedProblem, place: Place | undefined = problem.places[0]): void {
    const { path, line, column } = place ?? {};
    // A model's problem can lie on a line of a file that it uses.
    if (path !== undefined && line !== undefined && this.project.has(path)) this.selection.goTo(path, { line, column });
    else this.selection.goTo(problem.file, place);
    this.#chosen = { key, from: problem.file, to: this.selection.file, place };
  }

  /** Goes to the next problem or the one before, round the ends. The first step is to the one in view. */
  step(by: 1 | -1): void {
    const { active, shown } = this;
    const isVisited = active?.key === this.#stillChosen?.key;
    const index = active ? shown.indexOf(active) + (isVisited ? by : 0) : Math.min(by, 0);
    const next = shown.at(index % shown.length);
    if (next) this.choose(next);
  }

  showSeverity(severity: Severity, shown: boolean): void {
    const others = this.hiddenSeverities.value.filter((hidden) => hidden !== severity);
    this.hiddenSeverities.value = shown ? others : [...others, severity];
  }

  /** Leaves the search as it is. */
  clearFilters(): void {
    this.edition = undefined;
    this.hiddenSeverities.value = [];
    this.selectedFileOnly.value = false;
  }
}
