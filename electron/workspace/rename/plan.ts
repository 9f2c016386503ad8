import { FileSet } from '#core/references/file-set';
import { ReferenceGraph } from '#core/references/graph';
import type { KnownKeys } from '#core/references/model-keys';
import { type RenamePlan, planRename } from '#core/references/rename';
import type { AllowedFolders } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import { scanFolder } from '../disk/scan';
import { checkPlaces } from './places';

/** The references among the files as they are saved now. */
export function readReferences(bounds: AllowedFolders, knownKeys?: KnownKeys): ReferenceGraph {
  return new ReferenceGraph(new FileSet(scanFolder(bounds).files.keys(), diskFiles(bounds)), knownKeys);
}

/** Throws, with the reason, if the rename cannot be done. */
export function planOnDisk(bounds: AllowedFolders, graph: ReferenceGraph, from: string, to: string): RenamePlan {
  const plan = planRename(graph, from, to);
  for (const move of plan.summary.moved) checkPlaces(bounds, move);
  return plan;
}
