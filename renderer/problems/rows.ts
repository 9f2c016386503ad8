import { type Grouping, groupProblems, type ProblemGroup } from '#core/problems/triage';
import type { ListedProblem } from './listing';

export interface ListedGroup extends ProblemGroup {
  members: ListedProblem[];
}

export type ProblemRow =
  { key: string; group: ListedGroup; isOpen: boolean } | { key: string; listed: ListedProblem; isInGroup: boolean };

export function listGroups(listed: readonly ListedProblem[], by: Grouping): ListedGroup[] {
  const byProblem = new Map(listed.map((one) => [one.problem, one]));
  return groupProblems([...byProblem.keys()], by).map((group) => ({
    ...group,
    members: group.problems.map((problem) => byProblem.get(problem)!),
  }));
}

export const headingKey = ({ key }: ProblemGroup): string => `group ${key}`;

/** A group of one is its problem alone. */
export function problemRows(groups: readonly ListedGroup[], opens: (group: ListedGroup) => boolean): ProblemRow[] {
  return groups.flatMap((group): ProblemRow[] => {
    const isInGroup = group.members.length > 1;
    const isOpen = !isInGroup || opens(group);
    const members = isOpen ? group.members.map((listed) => ({ key: listed.key, listed, isInGroup })) : [];
    return isInGroup ? [{ key: headingKey(group), group, isOpen }, ...members] : members;
  });
}
