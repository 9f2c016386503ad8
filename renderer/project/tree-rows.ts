import { folderOf, isModelPath, nameOf } from '#core/files/paths';
import { byName } from './contents';

export interface TreeRow {
  path: string;
  isFolder: boolean;
  /** From 1. */
  level: number;
}

/** Every folder and file in the order shown: folders of models, models, other folders, other files. */
export function treeRows(files: readonly string[]): TreeRow[] {
  const children = new Map<string, string[]>([['', []]]);
  const add = (path: string): void => {
    const folder = folderOf(path);
    if (!children.has(folder)) {
      children.set(folder, []);
      add(folder);
    }
    children.get(folder)!.push(path);
  };
  files.forEach(add);

  const leadsToModel = new Set<string>();
  for (const file of files.filter(isModelPath)) {
    for (let path = file; path && !leadsToModel.has(path); path = folderOf(path)) leadsToModel.add(path);
  }

  const rank = (path: string): number => (leadsToModel.has(path) ? 0 : 2) + (children.has(path) ? 0 : 1);
  const below = (folder: string, level: number): TreeRow[] =>
    children
      .get(folder)!
      .sort((a, b) => rank(a) - rank(b) || byName(nameOf(a), nameOf(b)))
      .flatMap((path) => {
        const isFolder = children.has(path);
        return [{ path, isFolder, level }, ...(isFolder ? below(path, level + 1) : [])];
      });
  return below('', 1);
}

/** Leaves out what is inside a closed folder. */
export function visibleRows(rows: readonly TreeRow[], isClosed: (folder: string) => boolean): TreeRow[] {
  let closedLevel = Infinity;
  return rows.filter((row) => {
    if (row.level > closedLevel) return false;
    closedLevel = row.isFolder && isClosed(row.path) ? row.level : Infinity;
    return true;
  });
}
