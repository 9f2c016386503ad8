import BellOff from '@lucide/svelte/icons/bell-off';
import BookOpen from '@lucide/svelte/icons/book-open';
import Copy from '@lucide/svelte/icons/copy';
import { titleOf } from '#core/problems/catalogue';
import type { Problem } from '#core/problems/problem';
import type { ProblemGroup } from '#core/problems/triage';
import { shortName } from '../project/file-kinds';
import { copyText } from '../ui/clipboard';
import type { MenuEntry } from '../ui/menu.svelte';
import { fixAction } from './fixes.svelte';
import { problemText } from './listing';
import { mute } from './mutes';
import { problems } from './problems.svelte';

export const copyProblem = (problem: Problem): Promise<void> => copyText(problemText(problem), 'the problem');

export function problemMenu(problem: Problem): MenuEntry[] {
  const { code, fault, file } = problem;
  const fix = fixAction(titleOf(problem), [problem]);
  return [
    ...(fix ? [fix] : []),
    { label: 'Copy problem', icon: Copy, run: () => copyProblem(problem) },
    explaining(problem),
    'separator',
    { label: `Mute in ${shortName(file)}`, icon: BellOff, run: () => mute({ code, fault, file }) },
    ...mutingEverywhere(problem),
  ];
}

export function groupMenu({ title, problems: among }: ProblemGroup): MenuEntry[] {
  const fix = fixAction(title, among);
  const copy = (): Promise<void> => copyText(among.map(problemText).join('\n\n'), 'the problems');
  const first = among[0]!;
  return [
    ...(fix ? [fix] : []),
    { label: 'Copy problems', icon: Copy, run: copy },
    ...(problems.grouping.value === 'kind'
      ? [explaining(first), 'separator' as const, ...mutingEverywhere(first)]
      : []),
  ];
}

function explaining({ code }: Problem): MenuEntry {
  return { label: `Explain ${code}`, icon: BookOpen, run: () => (problems.lookingUp = code) };
}

function mutingEverywhere({ code, fault }: Problem): MenuEntry[] {
  return [
    { label: 'Mute in the whole project', icon: BellOff, run: () => mute({ code, fault, file: '' }) },
    ...(fault ? [{ label: `Mute every fault of ${code}`, icon: BellOff, run: () => mute({ code, file: '' }) }] : []),
  ];
}
