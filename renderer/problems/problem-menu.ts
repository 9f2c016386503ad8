import BellOff from '@lucide/svelte/icons/bell-off';
import BookOpen from '@lucide/svelte/icons/book-open';
import Copy from '@lucide/svelte/icons/copy';
import type { Problem } from '#core/problems/problem';
import { shortName } from '../project/file-kinds';
import { copyText } from '../ui/clipboard';
import type { MenuEntry } from '../ui/menu.svelte';
import { problemText } from './listing';
import { mute } from './mutes';
import { problems } from './problems.svelte';

export const copyProblem = (problem: Problem): Promise<void> => copyText(problemText(problem), 'the problem');

export function problemMenu(problem: Problem): MenuEntry[] {
  const { code, fault, file } = problem;
  return [
    { label: 'Copy problem', icon: Copy, run: () => copyProblem(problem) },
    { label: `Explain ${code}`, icon: BookOpen, run: () => (problems.lookingUp = code) },
    'separator',
    { label: `Mute in ${shortName(file)}`, icon: BellOff, run: () => mute({ code, fault, file }) },
    { label: 'Mute in the whole project', icon: BellOff, run: () => mute({ code, fault, file: '' }) },
    ...(fault ? [{ label: `Mute every fault of ${code}`, icon: BellOff, run: () => mute({ code, file: '' }) }] : []),
  ];
}
