// What a file may be named. A project goes from one system to another, so the strictest rules hold on all.
import { TypeRegistry } from '../data/types/registry';
import { plainPath } from '../data/types/resource';
import { isTypePath } from '../data/types/type-file';
import {
  extensionOf,
  folded,
  folderOf,
  inFolder,
  isModelPath,
  isPlainPath,
  isWindowsName,
  nameOf,
  withoutExtension,
} from '../files/paths';
import { bytesOf } from '../files/text';
import { modelIdOf } from '../model/names';
import { quote } from '../problems/wording';
import { SETTINGS_FILE } from '../settings/settings';
import type { FileSet } from './file-set';
import { RenameRefused } from './reference';

const LONGEST_NAME_BYTES = 255;

/** The project path of a file, from a path as people type it. */
export function existingPath(typed: string, files: FileSet): string {
  const path = files.find(plainPath(typed));
  if (path !== undefined) return path;
  const isFolder = foldersOf(files).has(folded(plainPath(typed).replace(/\/$/, '')));
  throw new RenameRefused(
    isFolder
      ? `${typed} is a folder. Name one file in it.`
      : `${typed} is not in the project. Give its path from the project’s folder.`,
  );
}

/** Where `from` goes. A folder stands for the same name in it, and a folder that exists keeps its letter case. */
export function targetPath(from: string, typed: string, files: FileSet): string {
  const folders = foldersOf(files);
  const wanted = typed === '.' ? '' : plainPath(typed);
  const isFolder = wanted === '' || wanted.endsWith('/') || folders.has(folded(wanted));
  const path = isFolder ? inFolder(wanted.replace(/(?<=.)\/$/, ''), nameOf(from)) : wanted;
  if (!isPlainPath(path)) throw new RenameRefused(`${typed} is not a path inside the project.`);
  return inFolder(spelledFolder(folderOf(path), files), nameOf(path));
}

/** As much of a folder's path as exists keeps its letter case. */
export function spelledFolder(wanted: string, files: FileSet): string {
  const folders = foldersOf(files);
  const respelled = (folder: string): string =>
    folder && (folders.get(folded(folder)) ?? inFolder(respelled(folderOf(folder)), nameOf(folder)));
  return respelled(wanted);
}

/** Why no new file can be made at this path. */
export const newPathFault = (path: string, files: FileSet): string | undefined =>
  spellingFault(path) ?? obstacle(path, files.paths, foldersOf(files));

/** Refuses moves that would overwrite a file, fail on some system, or bring a clash of names. */
export function checkTargets(moves: ReadonlyMap<string, string>, files: FileSet): void {
  const after = files.after(moves);
  const folders = foldersOf(files);
  for (const [from, to] of moves) {
    const others = files.paths.filter((path) => path !== from);
    const reason =
      nameFault(from, to) ??
      obstacle(to, others, folders) ??
      clash(
        from,
        to,
        others.map((path) => after.pathOf(path)),
      );
    if (reason) throw new RenameRefused(reason);
  }
}

function nameFault(from: string, to: string): string | undefined {
  if (from === to) return `${from} has that name already.`;
  if (folded(from) === SETTINGS_FILE) return `The settings are found only as ${SETTINGS_FILE}.`;
  if (extensionOf(from) !== extensionOf(to)) {
    const folderHint = extensionOf(to) === '' ? ' To move it into a new folder, end the folder’s name with /.' : '';
    return `A file’s extension says what it holds, so ${nameOf(from)} must keep its own.${folderHint}`;
  }
  return spellingFault(to);
}

function spellingFault(path: string): string | undefined {
  for (const name of path.split('/')) {
    if (!isWindowsName(name)) return `Windows does not allow the name ${quote(name)}.`;
    if (bytesOf(name).length > LONGEST_NAME_BYTES) return `The name ${quote(name)} is too long.`;
  }
  return undefined;
}

function obstacle(to: string, others: string[], folders: Map<string, string>): string | undefined {
  const taken = folders.get(folded(to)) ?? others.find((path) => `${folded(to)}/`.startsWith(`${folded(path)}/`));
  return taken && `${taken} exists already, and is never overwritten.`;
}

/** `others` are where the other files will lie. */
function clash(from: string, to: string, others: string[]): string | undefined {
  if (isModelPath(to) && modelIdOf(to) !== modelIdOf(from)) {
    const rival = others.find((path) => isModelPath(path) && modelIdOf(path) === modelIdOf(to));
    return rival && `${rival} has the id ${quote(modelIdOf(to))} already, and the server would load only one of them.`;
  }
  if (!isTypePath(to)) return undefined;
  const name = withoutExtension(to);
  const isTaken = others.some((path) => isTypePath(path) && folded(withoutExtension(path)) === folded(name));
  if (isTaken || new TypeRegistry().find(name)) return `Another type is named ${quote(name)} already.`;
  return name.startsWith('#') ? 'A name that starts with # means a private type.' : undefined;
}

/** Every folder that holds a file, by its folded path. */
function foldersOf(files: FileSet): Map<string, string> {
  const folders = new Map<string, string>();
  for (const path of files.paths) {
    for (let folder = folderOf(path); folder && !folders.has(folded(folder)); folder = folderOf(folder)) {
      folders.set(folded(folder), folder);
    }
  }
  return folders;
}
