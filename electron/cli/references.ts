// `diptych refs` and `diptych rename`. Neither converts a model.
import { plain } from '#core/files/text';
import { plural } from '#core/problems/wording';
import type { ReferenceGraph } from '#core/references/graph';
import { existingPath } from '#core/references/target';
import { type AllowedFolders, allowedFoldersOf } from '../workspace/disk/bounds';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { isServerRoot } from '../workspace/disk/server-root';
import { applyRename } from '../workspace/rename/apply';
import { planOnDisk, readReferences } from '../workspace/rename/plan';
import { readOwnServer } from '../workspace/server-files/own-server';
import { type NamedServerFlags, readNamedServer } from './named-server';
import { colour, print, printJson } from './print/terminal';

export interface ReferenceFlags extends NamedServerFlags {
  dryRun?: boolean;
  allowPath?: string[];
  json?: boolean;
}

export async function refs(folder: string, file: string, flags: ReferenceFlags): Promise<void> {
  const graph = await graphOf(boundsFor(folder, flags), flags);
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
  const plan = planOnDisk(bounds, await graphOf(bounds, flags), from, to);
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

async function graphOf(bounds: AllowedFolders, flags: ReferenceFlags): Promise<ReferenceGraph> {
  const server =
    (await readNamedServer(flags)) ?? (isServerRoot(bounds.root) ? await readOwnServer(bounds) : undefined);
  return readReferences(bounds, undefined, server);
}

function section(heading: string, lines: string[]): string[] {
  return [colour.bold(`${heading} ${plural(lines.length, 'file')}`), ...lines.map((line) => `  ${plain(line)}`)];
}
