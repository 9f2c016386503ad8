import type { RenameSteps } from '#core/references/rename';
import type { AllowedFolders } from '../disk/bounds';
import { boundedDisk } from '../disk/local-disk';
import { applyPlan } from '../plans/apply';
import { heldContent } from '../plans/versions';
import { uninterrupted } from '../uninterrupted';

/** All or nothing. It keeps no journal, since after a kill the same rename sees what is left to do. */
export function applyRename(bounds: AllowedFolders, { rewrites, moves }: RenameSteps): Promise<void> {
  const plan = [
    ...rewrites.map(({ file, before, after }) => ({
      path: file,
      before: heldContent(before),
      after: heldContent(after),
    })),
    ...moves.map(({ from, to }) => ({ path: from, to })),
  ];
  return uninterrupted(() => applyPlan(boundedDisk(bounds), plan));
}
