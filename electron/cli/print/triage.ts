import { causeOf } from '#core/problems/catalogue';
import { counts, type Problem } from '#core/problems/problem';
import { FEW_PROBLEMS, groupProblems, type NextStep, nextSteps, STEP_WORDS } from '#core/problems/triage';
import { SEVERITY_MARKS } from './problems';
import { tableLines } from './table';
import { colour } from './terminal';

const HOW: Record<NextStep, string> = { bake: ' (--bake)', fix: ' (diptych fix)', user: '', notes: '' };

/** The next steps and, ahead of a long list, its kinds of problem. */
export function triageLines(problems: readonly Problem[]): string[] {
  const steps = nextSteps(problems);
  const sentences = (Object.keys(HOW) as NextStep[])
    .filter((step) => steps[step] > 0)
    .map((step) => `${colour.bold(STEP_WORDS[step](steps[step]))}${HOW[step]}.`);
  if (sentences.length === 0) return [];
  const isLong = problems.filter(counts).length > FEW_PROBLEMS;
  return [sentences.join(' '), '', ...(isLong ? [...kindLines(problems), ''] : [])];
}

function kindLines(problems: readonly Problem[]): string[] {
  const rows = groupProblems(problems, 'kind').map(({ title, severity, problems: own }) => [
    { text: `  ${SEVERITY_MARKS[severity].mark}`, paint: SEVERITY_MARKS[severity].paint },
    { text: String(own.length) },
    { text: title },
    { text: causeOf(own[0]!), paint: colour.dim },
  ]);
  return tableLines(rows, [1]);
}
