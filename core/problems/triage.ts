// Where to start on a long list of problems. The window and the command line lead with the same summary.
import { compareText } from '../base/compare-text';
import { groupBy } from '../base/group';
import { causeOf, type Code, titleOf } from './catalogue';
import type { Severity } from './entry';
import { counts, type Problem } from './problem';

/** So few problems are read faster than a summary of them. */
export const FEW_PROBLEMS = 8;

/** Players cannot miss these: a whole model is absent, misplaced or does the wrong thing. */
const GLARING: readonly Code[] = [
  'file-unreadable',
  'file-too-large',
  'conversion-failed',
  'server-rejects-file',
  'model-id-clash',
  'item-skipped',
  'model-untextured',
  'bedrock-path-too-long',
  'walk-without-idle',
  'state-name-case',
  'loop-mode-differs',
  'server-model-missing',
  'foreign-convention',
  'no-start-state',
  'hitbox-invalid',
  'ungrouped-cubes',
  'bone-flips',
];

/** Players see nothing of these, or only with a pack that is not ours. */
const UNSEEN: readonly Code[] = [
  'server-pack-differs',
  'data-key-repeated',
  'file-stray',
  'format-version-missing',
  'mute-file-missing',
  'server-release-unknown',
];

const GRAVITY: Record<Severity, number> = { error: 0, warning: 1, info: 2 };
const obscurity = ({ code }: Problem): number => (GLARING.includes(code) ? 0 : UNSEEN.includes(code) ? 2 : 1);

/** The gravest first, and of those the ones that players notice most. */
const byUrgency = (a: Problem, b: Problem): number =>
  GRAVITY[a.severity] - GRAVITY[b.severity] || obscurity(a) - obscurity(b);

export type Grouping = 'kind' | 'model';

export interface ProblemGroup {
  /** The cause, or the file. */
  key: string;
  title: string;
  /** The gravest in it. */
  severity: Severity;
  problems: Problem[];
}

/** The most urgent group first. What baking has solved is left out. */
export function groupProblems(problems: readonly Problem[], by: Grouping): ProblemGroup[] {
  const sorted = problems.filter(counts).sort((a, b) => byUrgency(a, b) || compareText(a.file, b.file));
  const groups = [...groupBy(sorted, by === 'kind' ? causeOf : ({ file }) => file)].map(([key, own]) => {
    const { severity } = own[0]!;
    const group = { key, title: by === 'kind' ? titleOf(own[0]!) : key, severity, problems: own };
    // A model keeps its place while its problems are put right one by one.
    return { group, spread: by === 'kind' ? own.filter((found) => found.severity === severity).length : 0 };
  });
  groups.sort((a, b) => byUrgency(a.group.problems[0]!, b.group.problems[0]!) || b.spread - a.spread);
  return groups.map(({ group }) => group);
}

/** `notes` need nothing done. */
export type NextStep = 'bake' | 'fix' | 'user' | 'notes';

/** What both can solve counts for Fix, whose figure must be that of the edits it will make. */
export function nextStepOf({ fixable, baking, severity }: Problem): NextStep {
  if (fixable) return 'fix';
  if (baking === 'available') return 'bake';
  return severity === 'info' ? 'notes' : 'user';
}

/** Each problem is counted once. */
export function nextSteps(problems: readonly Problem[]): Record<NextStep | 'solved', number> {
  const steps = { bake: 0, fix: 0, user: 0, notes: 0, solved: 0 };
  for (const found of problems) steps[counts(found) ? nextStepOf(found) : 'solved']++;
  return steps;
}

export const STEP_WORDS: Record<NextStep, (count: number) => string> = {
  bake: (count) => `Baking solves ${count}`,
  fix: (count) => `Fix solves ${count}`,
  user: (count) => `${count} ${count === 1 ? 'needs' : 'need'} you`,
  notes: (count) => `${count} ${count === 1 ? 'is only a note' : 'are only notes'}`,
};
