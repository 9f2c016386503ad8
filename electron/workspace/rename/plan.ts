import { FileSet } from '#core/references/file-set';
import { ReferenceGraph } from '#core/references/graph';
import type { KnownKeys } from '#core/references/model-keys';
import { type RenamePlan, planRename } from '#core/references/rename';
import type { ServerReading } from '#core/server-folder/reading';
import type { AllowedFolders } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import { scanFolder } from '../disk/scan';
import { checkPlaces } from './places';

/** The references among the files as they are saved now. */
export function readReferences(bounds: AllowedFolders, knownKeys?: KnownKeys, server?: ServerReading): ReferenceGraph {
  const paths = scanFolder(bounds, undefined, server?.modelsFolder).files.keys();
  return new ReferenceGraph(new FileSet(paths, diskFiles(bounds)), knownKeys, server);
}

/** Throws, with the reason, if the rename cannot be done. */
export function planOnDisk(bounds: AllowedFolders, graph: ReferenceGraph, from: string, to: string): RenamePlan {
  const plan = planRename(graph, from, to);
  for (const move of plan.summary.moved) checkPlaces(bounds, move);
  return plan;
}
