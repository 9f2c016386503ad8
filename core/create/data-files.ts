import { printEntry, printValue } from '../data/sjson/print';
import type { Json } from '../data/sjson/tree';
import { spelledOutValue } from '../data/types/defaults';
import type { IdUse } from '../data/types/read';
import type { TypeRegistry } from '../data/types/registry';
import { resourceName } from '../data/types/resource';
import { isObject } from '../files/json';
import { extensionOf, folderOf, inFolder, nameOf } from '../files/paths';
import { bytesOf } from '../files/text';
import type { SourceEdit } from '../fix/remedy';
import { quote } from '../problems/wording';
import type { FileSet } from '../references/file-set';
import { readDocument } from '../settings/document';
import { copyOf } from './copy';
import { chosenName } from './names';
import { type NewFilePlan, NewFileRefused } from './request';

export interface DataSurroundings {
  files: FileSet;
  registry: TypeRegistry;
  newId: () => string;
}

export function newDataFile(
  extension: string,
  folder: string,
  typed: string | undefined,
  { files, registry, newId }: DataSurroundings,
): NewFilePlan {
  if (!registry.projectExtensions.includes(extension))
    throw new NewFileRefused(`No type of this project describes ${quote(`.${extension}`)} files.`);
  const ending = `.${extension}`;
  const name = chosenName(typed, 'untitled', { folder, ending }, files);
  const path = inFolder(folder, name + ending);
  const value = spelledOutValue(registry.type(registry.formatOf(path)!.name), newId);
  return { name, files: [{ path, bytes: bytesOf(printFile(value, extensionOf(path) === 'json')) }] };
}

function printFile(value: Json, json: boolean): string {
  const style = { json, indent: '  ', newline: '\n' };
  if (json || !isObject(value)) return `${printValue(value, style, '')}\n`;
  return Object.entries(value as Record<string, Json>)
    .map(([key, field]) => `${printEntry(key, field, style, '')}\n`)
    .join('');
}

/** The files that go with it by name are copied too. */
export function duplicateDataFile(
  original: string,
  typed: string | undefined,
  { files, registry, newId }: DataSurroundings,
): NewFilePlan {
  const stem = resourceName(nameOf(original), registry.extensionOf(original));
  const [folder, ending] = [folderOf(original), nameOf(original).slice(stem.length)];
  const pathOf = (name: string): string => inFolder(folder, name + ending);
  function rival(name: string): string | undefined {
    const [taken] = registry.companionsOf(pathOf(name)).flatMap((path) => files.find(path) ?? []);
    return taken && `${taken} exists already, and would belong to the copy by its name.`;
  }
  const name = chosenName(typed, stem, { folder, ending, rival }, files);

  const { ids } = readDocument({ file: original, text: files.text(original) }, registry, () => true);
  const places = registry.companionsOf(pathOf(name));
  const companions = registry
    .companionsOf(original)
    .flatMap((path, index) => (files.find(path) ? { path: places[index]!, bytes: copyOf(path, [], files) } : []));
  return { name, files: [{ path: pathOf(name), bytes: copyOf(original, renewed(ids, newId), files) }, ...companions] };
}

/** An id in a struct's field names that struct. Anywhere else it points at one, which may be in another file. */
function renewed(ids: readonly IdUse[], newId: () => string): SourceEdit[] {
  const fresh = new Map(ids.filter(({ role }) => role === 'field').map(({ id }) => [id, newId()]));
  return ids.flatMap(({ id, path, role }): SourceEdit | [] => {
    const value = fresh.get(id);
    if (value === undefined) return [];
    return role === 'key' ? { action: 'rename', path, key: value } : { action: 'set', path, value };
  });
}
