import { remembered } from '#core/base/remember';
import { nameOf } from '#core/files/paths';
import { clean, modelIdOf } from '#core/model/names';
import { placeLabel } from '#core/model/place-label';
import { causeOf, titleOf } from '#core/problems/catalogue';
import { type ConsoleMessage, codesForConsoleText, consoleMessagesIn } from '#core/problems/console';
import type { Problem } from '#core/problems/problem';
import { groupProblems } from '#core/problems/triage';
import { listed as inWords } from '#core/problems/wording';
import { wordMatcher } from '../ui/search';

export interface ListedProblem {
  /** Stays the same when its file reloads, though its message may change. */
  key: string;
  problem: Problem;
}

/** What baking has solved is left out. */
export function listProblems(problems: readonly Problem[]): ListedProblem[] {
  return groupProblems(problems, 'model').flatMap(({ key: file, problems: own }) => {
    const seen = new Map<string, number>();
    return own.map((problem) => {
      const cause = causeOf(problem);
      seen.set(cause, (seen.get(cause) ?? 0) + 1);
      return { key: `${cause} ${seen.get(cause)} ${file}`, problem };
    });
  });
}

export interface Search {
  found: readonly ListedProblem[];
  /** Set when what was found is not about the model that a console line names. */
  caveat?: string;
}

/** `query` is either words to find, or lines from the server's console. */
export function searchProblems(listed: readonly ListedProblem[], query: string): Search {
  if (query.trim() === '') return { found: listed };
  const messages = consoleMessagesIn(query);
  if (messages.length === 0) {
    const matches = wordMatcher(query);
    return { found: listed.filter(({ problem }) => matches(searchText(problem))) };
  }
  const ofThatKind = listed.filter(({ problem }) => explaining(problem, messages).length > 0);
  const named = ofThatKind.filter(({ problem }) =>
    explaining(problem, messages).some(({ subject }) => subject === undefined || isNameOf(problem.file, subject)),
  );
  const subjects = [...new Set(messages.flatMap(({ subject }) => subject ?? []))];
  if (subjects.length === 0) return { found: named, caveat: 'That line names no model. These are all of its kind.' };
  if (named.length > 0) return { found: named };
  return {
    found: ofThatKind,
    caveat: `No such problem is listed for ${inWords(subjects, 3)}. These are in other files.`,
  };
}

/** Other codes can quote the same message, as the faults of the server's own pack do. */
function explaining({ code, serverLog = '' }: Problem, messages: ConsoleMessage[]): ConsoleMessage[] {
  const own = [code, ...codesForConsoleText(serverLog)];
  return messages.filter(({ codes }) => codes.some((one) => own.includes(one)));
}

const isNameOf = (file: string, name: string): boolean => [modelIdOf(file), clean(nameOf(file))].includes(clean(name));

/** For pasting into a chat or an issue. */
export function problemText({ file, severity, code, fault, message, fix, places }: Problem): string {
  const placeLines = places.map((place) => `  ${[placeLabel(place), place.detail].filter(Boolean).join(': ')}`);
  return [`${file}: ${severity} ${causeOf({ code, fault })}`, message, ...placeLines, `Fix: ${fix}`].join('\n');
}

const searchText = remembered(
  (problem: Problem) => `${problemText(problem)} ${titleOf(problem)} ${problem.serverLog ?? ''}`,
);
