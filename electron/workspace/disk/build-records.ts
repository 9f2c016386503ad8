// What earlier builds wrote down in an output folder. Anyone may have edited it since, so none of it is trusted.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObject, parseJson } from '#core/files/json';
import { OUTPUT } from '#core/files/output-names';
import { isPlainPath } from '#core/files/paths';
import { textOf } from '#core/files/text';
import type { LastBuild, ReportedModel, WrittenFile } from '#core/project/report';
import { SETTINGS_FILE } from '#core/settings/settings';

/** Gives nothing if there is no `report.json`, or it is not one of ours. */
export function readLastBuild(out: string): LastBuild | undefined {
  const report = readJson(join(out, OUTPUT.report));
  if (!isObject(report)) return undefined;
  const files = writtenFilesIn(report.files);
  if (!files.some(({ name }) => name === OUTPUT.zip)) return undefined;
  const models = recordsIn<ReportedModel>(report.models, ['id', 'file']);
  const pathsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);
  // A report from an earlier release names only these.
  const named = [SETTINGS_FILE, ...models.map(({ file }) => file), ...pathsIn(report.merged)];
  return { files, models, readable: pathsIn(report.readable ?? named), unreadable: pathsIn(report.unreadable) };
}

/** Whether a folder with these names in it is a build's, even if its packs have since been moved to a server. */
export function holdsBuild(folder: string, names: readonly string[]): boolean {
  if (names.includes(OUTPUT.journal)) return true;
  if (!names.includes(OUTPUT.report)) return false;
  return names.includes(OUTPUT.zip) || names.includes(OUTPUT.mcpack) || readLastBuild(folder) !== undefined;
}

/** The files that a build was putting in place when it was cut short. */
export const readJournal = (out: string): WrittenFile[] => writtenFilesIn(readJson(join(out, OUTPUT.journal)));

function readJson(file: string): unknown {
  try {
    const json = parseJson(textOf(readFileSync(file)));
    return json.fault ? undefined : json.value;
  } catch {
    return undefined;
  }
}

function recordsIn<Shape>(list: unknown, textFields: (keyof Shape & string)[]): Shape[] {
  const fits = (item: unknown): item is Shape => isObject(item) && textFields.every((f) => typeof item[f] === 'string');
  return Array.isArray(list) ? list.filter(fits) : [];
}

function writtenFilesIn(list: unknown): WrittenFile[] {
  return recordsIn<WrittenFile>(list, ['name', 'sha1']).filter(({ name }) => isPlainPath(name) && isBuildName(name));
}

function isBuildName(name: string): boolean {
  const inOwnFolder = name.startsWith(OUTPUT.unpacked) || name.startsWith(OUTPUT.serverModels);
  return inOwnFolder || name === OUTPUT.zip || name === OUTPUT.mcpack;
}
