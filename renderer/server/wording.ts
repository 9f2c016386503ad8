import type { ServerState } from '#core/contract/installs';
import type { FileLists } from '#core/install/outcome';

const TASKS = {
  connecting: 'Reading the server',
  comparing: 'Comparing',
  installing: 'Preparing',
  rollingBack: 'Rolling back',
};
const PHASES = { reading: 'Preparing', sending: 'Sending', checking: 'Checking', placing: 'Putting files in place' };

export const taskLabel = ({ task, progress }: ServerState): string | undefined =>
  progress ? PHASES[progress.phase] : task && TASKS[task];

export const countOf = ({ added, replaced, removed }: FileLists): number =>
  added.length + replaced.length + removed.length;

/** Such as "2 to add, 1 to remove" or "2 added, 1 removed". */
export function tally({ added, replaced, removed }: FileLists, tense: 'future' | 'past'): string {
  const verbs = tense === 'past' ? ['added', 'replaced', 'removed'] : ['to add', 'to replace', 'to remove'];
  return [added, replaced, removed]
    .flatMap(({ length }, index) => (length ? `${length} ${verbs[index]}` : []))
    .join(', ');
}

/** An address's host, or a folder's name. */
export const serverLabel = (where: string): string =>
  /^sftp:\/\/[^/]*@([^/]+)/i.exec(where)?.[1] ?? where.split(/[\\/]/).findLast(Boolean) ?? where;
