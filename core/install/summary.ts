import { compareText } from '../base/compare-text';
import { isModelPath } from '../files/paths';
import type { FileChange, FilePlan, PlanSummary } from '../files/plan';
import { type Problem, problem } from '../problems/problem';
import { listed, plural } from '../problems/wording';
import type { FileLists } from './outcome';
import { ON_SERVER } from './places';

/** The models folder's changes, in turns: no model comes before its companions, or while a file with its id is there. */
export function inTurns(changes: readonly FileChange[]): FilePlan {
  const turnOf = (change: FileChange): number =>
    'to' in change ? 0 : !change.after ? 1 : isModelPath(change.path) ? 3 : 2;
  return changes.map((change) => ({ ...change, turn: turnOf(change) })).sort((a, b) => a.turn - b.turn);
}

/** Without Diptych's own record. */
export function fileListsOf({ added, replaced, removed, moved }: PlanSummary): FileLists {
  const shown = (paths: string[]): string[] => paths.filter((path) => path !== ON_SERVER.record).sort(compareText);
  return {
    added: shown([...added, ...moved.map(({ to }) => to)]),
    replaced: shown(replaced),
    removed: shown([...removed, ...moved.map(({ from }) => from)]),
  };
}

export const allChanged = ({ added, replaced, removed }: FileLists): string[] => [...added, ...replaced, ...removed];

/** As they are typed in the server's console, which takes no slash. */
export function consoleCommands(lists: FileLists, hasEliteMobs: boolean): string[] {
  const touches = (folder: string): boolean => allChanged(lists).some((path) => path.startsWith(`${folder}/`));
  // Living bosses lose their models in a reload of the plugin.
  const forModels = hasEliteMobs ? ['fmm reload', 'em reload'] : ['fmm reload'];
  return [...(touches(ON_SERVER.plugin) ? forModels : []), ...(touches(ON_SERVER.packManager) ? ['rspm reload'] : [])];
}

/** A sentence, or nothing if it would change nothing. */
export function whatAnInstallWouldDo(lists: FileLists): string | undefined {
  const { added, replaced, removed } = lists;
  const counts = Object.entries({ add: added, replace: replaced, remove: removed }).flatMap(([verb, paths]) =>
    paths.length > 0 ? `${verb} ${plural(paths.length, 'file')}` : [],
  );
  return counts.length > 0 ? `An install would ${listed(counts)}: ${listed(allChanged(lists))}.` : undefined;
}

export const outOfDate = (difference: string): Problem =>
  problem('server-out-of-date', '.', {
    message: `The server does not have this build, so players do not see it. ${difference}`,
    fix: 'Install it, from the Server panel or with diptych install.',
  });
