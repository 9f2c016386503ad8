import { nameOf } from '#core/files/paths';
import { modelIdOf } from '#core/model/names';
import { CATALOGUE } from '#core/problems/catalogue';
import { codesForConsoleText } from '#core/problems/console';
import { placeLabel } from '#core/problems/place-label';
import { counts, type Problem } from '#core/problems/problem';
import { byName } from '../project/contents';
import { wordMatcher } from '../ui/search';
import { SEVERITIES } from './tally';

export interface ListedProblem {
  /** Stays the same when its file reloads, though its message may change. */
  key: string;
  problem: Problem;
}

/** Each file's problems together, gravest first, and the files that have errors before the rest. */
export function listProblems(problems: readonly Problem[]): ListedProblem[] {
  const byFile = new Map<string, Problem[]>();
  for (const problem of problems) {
    if (!byFile.has(problem.file)) byFile.set(problem.file, []);
    byFile.get(problem.file)!.push(problem);
  }
  const files = [...byFile].map(([file, own]) => ({ file, own: own.sort((a, b) => rank(a) - rank(b)) }));
  const lacksErrors = (own: Problem[]): number => Math.sign(rank(own[0]!));
  files.sort((a, b) => lacksErrors(a.own) - lacksErrors(b.own) || byName(a.file, b.file));
  return files.flatMap(({ file, own }) => {
    const seen = new Map<string, number>();
    return own.map((problem) => {
      seen.set(problem.code, (seen.get(problem.code) ?? 0) + 1);
      return { key: `${problem.code} ${seen.get(problem.code)} ${file}`, problem };
    });
  });
}

/** `query` is either words to find, or a line from the server's console. */
export function searchProblems(listed: readonly ListedProblem[], query: string): readonly ListedProblem[] {
  if (query.trim() === '') return listed;
  const codes = codesForConsoleText(query);
  if (codes.length === 0) {
    const matches = wordMatcher(query);
    return listed.filter(({ problem }) => matches(searchText(problem)));
  }
  // Other codes can quote the same message, as the faults of the server's own pack do.
  const ofThatKind = listed.filter(({ problem }) =>
    [problem.code, ...codesForConsoleText(problem.serverLog ?? '')].some((code) => codes.includes(code)),
  );
  const isNamed = namedIn(query);
  const inNamedModel = ofThatKind.filter(({ problem }) => isNamed(problem.file));
  return inNamedModel.length > 0 ? inNamedModel : ofThatKind;
}

/** The server names a model by its id, or by its file's name, which may have spaces in it. */
function namedIn(line: string): (file: string) => boolean {
  const ids = new Set(line.split(/[^\w.-]+/).map((word) => word.replace(/\.+$/, '')));
  return (file) => ids.has(modelIdOf(file)) || line.includes(` ${nameOf(file)}`);
}

/** For pasting into a chat or an issue. */
export function problemText({ file, severity, code, message, fix, places }: Problem): string {
  const placeLines = places.map((place) => `  ${[placeLabel(place), place.detail].filter(Boolean).join(': ')}`);
  return [`${file}: ${severity} ${code}`, message, ...placeLines, `Fix: ${fix}`].join('\n');
}

const rank = (problem: Problem): number => (counts(problem) ? SEVERITIES.indexOf(problem.severity) : SEVERITIES.length);

const searchTexts = new WeakMap<Problem, string>();

function searchText(problem: Problem): string {
  if (!searchTexts.has(problem)) {
    searchTexts.set(problem, `${problemText(problem)} ${CATALOGUE[problem.code].title} ${problem.serverLog ?? ''}`);
  }
  return searchTexts.get(problem)!;
}
