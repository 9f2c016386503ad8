import { groupBy } from '../base/group';
import { causeOf } from '../problems/catalogue';
import type { Problem } from '../problems/problem';
import type { FixRequest } from './summaries';

export const isAskedFor = (found: Problem, { code, fault, message }: FixRequest): boolean =>
  found.code === code && (fault ?? found.fault) === found.fault && (message ?? found.message) === found.message;

/**
 * Tells which of a file's fixable problems to fix. `first` are its problems before any fix. One fix can reword another
 * problem, so a request is held against those, and then stands for their cause.
 */
export function wantedAmong(
  first: readonly Problem[],
  requests: readonly FixRequest[],
  followsUp: boolean,
): (found: Problem) => boolean {
  const isAsked = (found: Problem): boolean => requests.some((request) => isAskedFor(found, request));
  const byCause = groupBy(
    first.filter(({ fixable }) => fixable),
    causeOf,
  );
  return (found) => {
    const alike = byCause.get(causeOf(found));
    return found.fixable === true && (isAsked(found) || (alike ? alike.every(isAsked) : followsUp));
  };
}
