// `diptych refs` and `diptych rename`. Neither converts a model.
import { plain } from '#core/files/text';
import { plural } from '#core/problems/wording';
import { existingPath } from '#core/references/target';
import { type AllowedFolders, allowedFoldersOf } from '../workspace/disk/bounds';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { applyRename } from '../workspace/rename/apply';
import { planOnDisk, readReferences } from '../workspace/rename/plan';
import { colour, print, printJson } from './print/terminal';

export interface ReferenceFlags {
  dryRun?: boolean;
  allowPath?: string[];
  json?: boolean;
}

export function refs(folder: string, file: string, flags: ReferenceFlags): void {
  const graph = readReferences(boundsFor(folder, flags));
  const found = graph.around(existingPath(file, graph.files));
  if (flags.json) return printJson(found);
  print([
    ...section('Uses', found.uses),
    ...section('Used by', found.usedBy),
    ...(found.describedBy.length > 0 ? section('Described by', found.describedBy) : []),
    ...(found.describes.length > 0 ? section('Describes', found.describes) : []),
  ]);
}

export async function rename(folder: string, from: string, to: string, flags: ReferenceFlags): Promise<void> {
  const bounds = boundsFor(folder, flags);
  const plan = planOnDisk(bounds, readReferences(bounds), from, to);
  if (!flags.dryRun) await applyRename(bounds, plan);
  if (flags.json) return printJson(plan.summary);

  const { moved, edited, warnings } = plan.summary;
  const moves = moved.map((move) => `${move.from} → ${move.to}`);
  print([
    ...section(flags.dryRun ? 'Would move' : 'Moved', moves),
    ...section(flags.dryRun ? 'Would edit' : 'Edited', edited),
    ...warnings.map((warning) => `${colour.yellow('warning')} ${plain(warning)}`),
  ]);
}

function boundsFor(folder: string, { allowPath }: ReferenceFlags): AllowedFolders {
  return allowedFoldersOf(folder, allowedPathsFor(folder, allowPath));
}

function section(heading: string, lines: string[]): string[] {
  return [colour.bold(`${heading} ${plural(lines.length, 'file')}`), ...lines.map((line) => `  ${plain(line)}`)];
}
