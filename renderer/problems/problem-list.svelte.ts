import { SvelteMap } from 'svelte/reactivity';
import { array, boolean, picklist } from 'valibot';
import type { Edition, Severity } from '#core/problems/entry';
import type { Place, Problem } from '#core/problems/problem';
import { FEW_PROBLEMS, type Grouping, nextStepOf } from '#core/problems/triage';
import type { WorkspaceLink } from '../connection/link';
import type { FileSelection } from '../project/file-selection.svelte';
import type { OpenProject } from '../project/open-project.svelte';
import { Preference, type Shelf } from '../ui/preference.svelte';
import { listProblems, searchProblems, type ListedProblem } from './listing';
import { headingKey, type ListedGroup, listGroups, problemRows } from './rows';
import { SEVERITIES, talliesByPath, tallyOf } from './tally';

export class ProblemList {
  query = $state('');
  edition = $state<Edition>();
  needsUserOnly = $state(false);
  readonly grouping: Preference<Grouping>;
  readonly hiddenSeverities: Preference<Severity[]>;
  readonly selectedFileOnly: Preference<boolean>;
  /** What the reference of codes is searched for, while it is open. */
  lookingUp = $state<string>();
  /** The problem chosen last: the file that it is listed under, and the file that it led to. */
  #chosen = $state.raw<{ key: string; from: string; to: string | undefined; place: Place | undefined }>();
  /** The group chosen last, with the file that was selected then. */
  #chosenGroup = $state.raw<{ key: string; during: string | undefined }>();
  /** The groups that the user has opened or closed. */
  readonly #opened = new SvelteMap<string, boolean>();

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
        (!this.needsUserOnly || nextStepOf(problem) === 'user') &&
        (this.edition === undefined || problem.editions.includes(this.edition)),
    ),
  );
  /** What each severity's filter would show. */
  readonly tally = $derived(tallyOf(this.#inScope.map(({ problem }) => problem)));
  readonly #groups = $derived.by(() =>
    listGroups(
      this.#inScope.filter(({ problem }) => !this.hiddenSeverities.value.includes(problem.severity)),
      this.grouping.value,
    ),
  );
  /** In the order of the list, those of closed groups included. */
  readonly shown = $derived(this.#groups.flatMap(({ members }) => members));
  readonly #isOpenList = $derived(this.shown.length <= FEW_PROBLEMS || this.query.trim() !== '');
  readonly rows = $derived(
    problemRows(this.#groups, (group) => this.#opened.get(group.key) ?? this.#opensByItself(group)),
  );

  /** The one chosen last, until another file is selected; then that file's first, or a search's first. */
  readonly active = $derived.by(
    () =>
      this.shown.find(({ key }) => key === this.#stillChosen?.key) ??
      this.shown.find(({ problem }) => problem.file === this.selection.file) ??
      (this.query.trim() ? this.shown[0] : undefined),
  );
  readonly activePlace = $derived(this.#stillChosen?.place);
  /** Its details take the place of the active problem's. */
  readonly activeGroup = $derived.by(() =>
    this.#chosenGroup?.during === this.selection.file
      ? this.#groups.find(({ key, members }) => key === this.#chosenGroup?.key && members.length > 1)
      : undefined,
  );
  /** The row to keep in view. A long list of kinds stays at its most urgent, whatever file is selected elsewhere. */
  readonly activeKey = $derived.by(() => {
    if (this.activeGroup) return headingKey(this.activeGroup);
    const key = this.active?.key;
    return this.#isOpenList || this.grouping.value === 'model' || key === this.#stillChosen?.key ? key : undefined;
  });

  constructor(
    link: WorkspaceLink,
    private readonly project: OpenProject,
    private readonly selection: FileSelection,
    shelf?: Shelf,
  ) {
    this.grouping = new Preference<Grouping>('problems.grouping', picklist(['kind', 'model']), 'kind', shelf);
    this.hiddenSeverities = new Preference<Severity[]>('problems.hidden', array(picklist(SEVERITIES)), [], shelf);
    this.selectedFileOnly = new Preference('problems.selectedFileOnly', boolean(), false, shelf);
    // A search that outlived its project would hide the next one's problems.
    link.on('projectOpened', () => {
      this.query = '';
      this.edition = undefined;
      this.needsUserOnly = false;
      this.#opened.clear();
    });
  }

  choose({ key, problem }: ListedProblem, place: Place | undefined = problem.places[0]): void {
    const { path, line, column } = place ?? {};
    // A model's problem can lie on a line of a file that it uses.
    if (path !== undefined && line !== undefined && this.project.has(path)) this.selection.goTo(path, { line, column });
    else if (!problem.onServer) this.selection.goTo(problem.file, place);
    this.#chosen = { key, from: problem.file, to: this.selection.file, place };
    this.#chosenGroup = undefined;
    // It stays open after this problem is put right, since its neighbours are next.
    const group = this.#groups.find(({ members }) => members.some((member) => member.key === key));
    if (group) this.setOpen(group, true);
  }

  /** Chooses a problem that was met elsewhere, and lifts any search or filter that hides it. */
  reveal(problem: Problem, place?: Place): void {
    const listed = this.#listed.find((one) => one.problem === problem);
    if (!listed) return;
    if (!this.shown.includes(listed)) {
      this.query = '';
      this.clearFilters();
    }
    this.choose(listed, place);
  }

  chooseGroup({ key }: ListedGroup): void {
    this.#chosenGroup = { key, during: this.selection.file };
  }

  setOpen({ key }: ListedGroup, isOpen: boolean): void {
    this.#opened.set(key, isOpen);
  }

  #opensByItself({ key }: ListedGroup): boolean {
    return this.#isOpenList || key === this.selection.file;
  }

  /** Goes to the next problem or the one before, round the ends. The first step is to the one in view. */
  step(by: 1 | -1): void {
    const { active, shown } = this;
    if (this.activeGroup) return this.choose(this.activeGroup.members[0]!);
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
    this.needsUserOnly = false;
    this.hiddenSeverities.value = [];
    this.selectedFileOnly.value = false;
  }
}
