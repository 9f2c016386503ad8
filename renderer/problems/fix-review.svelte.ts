import { SvelteMap } from 'svelte/reactivity';
import { RELOAD_REMINDER, type FixRequest } from '#core/fix/summaries';
import type { FixPlan } from '#core/contract/fixes';
import { isModelPath, nameOf } from '#core/files/paths';
import type { Problem } from '#core/problems/problem';
import { listed, plural } from '#core/problems/wording';
import type { WorkspaceLink } from '../connection/link';
import { attempt, toast } from '../ui/toasts.svelte';

export const offersFix = ({ fixable, choices }: Problem): boolean => Boolean(fixable || choices?.length);

export interface FixTarget {
  title: string;
  /** Those of them that offer no fix are passed over. */
  problems: readonly Problem[];
  /** Asked for besides. */
  requests?: readonly FixRequest[];
}

/** Fixes that are shown before they are made. Only the plan that is on show can be applied. */
export class FixReview {
  /** Nothing while the dialog is closed. */
  subject = $state.raw<FixTarget>();
  /** Kept while the next is made, so that the dialog holds still. */
  plan = $state.raw<FixPlan>();
  failure = $state<string>();
  isBusy = $state(false);
  readonly #answers = new SvelteMap<Problem, string | undefined>();
  #turn = 0;

  /** The problems that have several answers. */
  readonly questions = $derived(this.subject?.problems.filter(({ choices }) => choices?.length) ?? []);
  readonly canApply = $derived(!this.isBusy && Boolean(this.plan?.files.length));

  constructor(private readonly link: WorkspaceLink) {
    link.on('projectOpened', () => this.close());
  }

  /** A lone problem starts on its first answer. Among many, nothing is chosen for the user. */
  open(subject: FixTarget): void {
    const [first, second] = subject.problems;
    this.subject = subject;
    this.plan = undefined;
    this.#answers.clear();
    if (first && !second) this.#answers.set(first, first.choices?.[0]);
    void this.#makePlan();
  }

  close(): void {
    this.#turn++;
    this.subject = undefined;
  }

  answerTo(problem: Problem): string | undefined {
    return this.#answers.get(problem);
  }

  answer(problem: Problem, choice: string | undefined): void {
    this.#answers.set(problem, choice);
    void this.#makePlan();
  }

  async apply(): Promise<void> {
    if (!this.canApply) return;
    const { id, skipped: expected } = this.plan!;
    this.isBusy = true;
    const done = await attempt(() => this.link.api.applyFixes(id));
    if (!done) return this.#makePlan();
    this.close();
    const edited = done.files.map(({ file }) => file);
    const left = done.skipped.filter(({ file }) => !expected.some((known) => known.file === file));
    if (left.length > 0)
      toast(`Left ${namesOf(left.map(({ file }) => file))} alone. ${left[0]!.reason}`, { tone: 'error' });
    if (edited.length === 0) return;
    toast(`Fixed ${plural(done.fixed.length, 'problem')} in ${namesOf(edited)}.${reminderFor(edited)}`, {
      action: { label: 'Undo', run: () => this.undo() },
    });
  }

  async undo(what = 'the fixes'): Promise<void> {
    const undone = await this.link.api.undoFixes();
    if (!undone) return toast('There is no fix to undo.', { tone: 'error' });
    const { edited, kept } = undone;
    if (edited.length > 0) toast(`Took back ${what} in ${namesOf(edited)}.${reminderFor(edited)}`);
    if (kept.length > 0) toast(`Kept what was saved since the fix, in ${namesOf(kept)}.`, { tone: 'error' });
  }

  async #makePlan(): Promise<void> {
    if (!this.subject) return;
    const { problems, requests = [] } = this.subject;
    const asked = problems.flatMap((problem): FixRequest[] => {
      const { code, fault, file, message, fixable } = problem;
      const choice = this.answerTo(problem);
      return fixable || choice !== undefined ? [{ code, fault, file, message, choice }] : [];
    });
    const turn = ++this.#turn;
    this.isBusy = true;
    this.failure = undefined;
    const outcome = await this.link.api.planFixes([...asked, ...requests]).catch((error: Error) => error.message);
    if (turn !== this.#turn) return;
    [this.plan, this.failure] = typeof outcome === 'string' ? [undefined, outcome] : [outcome, undefined];
    this.isBusy = false;
  }
}

const namesOf = (files: readonly string[]): string => listed(files.map(nameOf));
const reminderFor = (files: readonly string[]): string => (files.some(isModelPath) ? ` ${RELOAD_REMINDER}` : '');
