import { array, boolean, picklist } from 'valibot';
import type { Edition, Severity } from '#core/problems/entry';
import type { Place } from '#core/problems/problem';
import { onWorkspaceEvent } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { Preference } from '../ui/preference.svelte';
import { listProblems, searchProblems, type ListedProblem } from './listing';
import { SEVERITIES, talliesByPath, tallyOf } from './tally';

class Problems {
  query = $state('');
  edition = $state<Edition>();
  readonly hiddenSeverities = new Preference<Severity[]>('problems.hidden', array(picklist(SEVERITIES)), []);
  readonly selectedFileOnly = new Preference('problems.selectedFileOnly', boolean(), false);
  /** What the reference of codes is searched for, while it is open. */
  lookingUp = $state<string>();
  /** The problem chosen last: the file that it is listed under, and the file that it led to. */
  #chosen = $state.raw<{ key: string; from: string; to: string | undefined; place: Place | undefined }>();

  readonly total = $derived(tallyOf(project.problems));
  readonly byPath = $derived(talliesByPath(project.problems));
  readonly #listed = $derived(listProblems(project.problems));
  /** That choice, for as long as its file stays selected. */
  readonly #standing = $derived(this.#chosen?.to === selection.file ? this.#chosen : undefined);
  readonly #scope = $derived(this.selectedFileOnly.value ? (this.#standing?.from ?? selection.file) : undefined);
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
  readonly shown = $derived(
    this.#inScope.filter(({ problem }) => !this.hiddenSeverities.value.includes(problem.severity)),
  );

  /** The one chosen last, until another file is selected; then that file's first, or a search's first. */
  readonly active = $derived(
    this.shown.find(({ key }) => key === this.#standing?.key) ??
      this.shown.find(({ problem }) => problem.file === selection.file) ??
      (this.query.trim() ? this.shown[0] : undefined),
  );
  readonly activePlace = $derived(this.#standing?.place);

  constructor() {
    // A search that outlived its project would hide the next one's problems.
    onWorkspaceEvent('projectOpened', () => {
      this.query = '';
      this.edition = undefined;
    });
  }

  choose({ key, problem }: ListedProblem, place: Place | undefined = problem.places[0]): void {
    const { path, line, column } = place ?? {};
    // A model's problem can lie on a line of a file that it uses.
    if (path !== undefined && line !== undefined && project.has(path)) selection.goTo(path, { line, column });
    else selection.goTo(problem.file, place);
    this.#chosen = { key, from: problem.file, to: selection.file, place };
  }

  /** Goes to the next problem or the one before, round the ends. The first step is to the one on show. */
  step(by: 1 | -1): void {
    const { active, shown } = this;
    const isVisited = active?.key === this.#standing?.key;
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

export const problems = new Problems();
