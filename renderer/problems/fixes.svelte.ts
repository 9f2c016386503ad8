import Import from '@lucide/svelte/icons/import';
import Undo2 from '@lucide/svelte/icons/undo-2';
import Wrench from '@lucide/svelte/icons/wrench';
import { nameOf } from '#core/files/paths';
import { counts, isOfDisplaySource, type Problem } from '#core/problems/problem';
import type { Command } from '../commands/registry.svelte';
import { workspaceLink } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import type { MenuItem } from '../ui/menu.svelte';
import { FixReview, offersFix } from './fix-review.svelte';

export const fixReview = new FixReview(workspaceLink);

/** What a menu or a button offers for some problems: nothing, if none of them has a fix. */
export function fixAction(subject: string, among: readonly Problem[]): MenuItem | undefined {
  const problems = among.filter(offersFix);
  if (problems.length === 0) return undefined;
  return {
    label: among.length > 1 ? `Fix ${problems.length}…` : 'Fix…',
    icon: Wrench,
    run: () => fixReview.open({ title: `Fix: ${subject}`, problems }),
  };
}

/** For the models in a folder, or with `''` for all. */
export function convertAction(folder: string): Pick<MenuItem, 'label' | 'icon' | 'run'> {
  return {
    label: 'Convert from ModelEngine or BetterModel…',
    icon: Import,
    run() {
      const foreign = project.problems.filter(
        ({ code, file }) => code === 'foreign-convention' && (folder === '' || file.startsWith(`${folder}/`)),
      );
      fixReview.open({
        title: `Convert ${nameOf(folder) || 'the project'} from ModelEngine or BetterModel`,
        problems: foreign,
        // Those without a fix are asked for too, so that the plan lists what has no equal.
        requests: foreign.filter((found) => !offersFix(found)),
      });
    },
  };
}

const withFixes = (): Problem[] => project.problems.filter((found) => counts(found) && offersFix(found));
const ofSelectedItem = (): Problem[] =>
  project.model(selection.file ?? '')?.problems.filter((found) => isOfDisplaySource(found) && offersFix(found)) ?? [];
const FIXING = { menu: 'Model', group: 'fix', enabled: () => project.isReachable } as const;

export const FIX_COMMANDS: Command[] = [
  {
    ...FIXING,
    id: 'fix.all',
    label: 'Fix all…',
    icon: Wrench,
    enabled: () => project.isReachable && withFixes().length > 0,
    run: () => fixReview.open({ title: 'Fix the whole project', problems: withFixes() }),
  },
  {
    ...FIXING,
    id: 'fix.item',
    label: 'Write the item’s display model…',
    enabled: () => project.isReachable && ofSelectedItem().length > 0,
    run: () => fixReview.open({ title: 'Write the item’s display model', problems: ofSelectedItem() }),
  },
  { ...FIXING, ...convertAction(''), id: 'fix.convert' },
  { ...FIXING, id: 'fix.undo', label: 'Undo the last fix', icon: Undo2, run: () => fixReview.undo() },
];
