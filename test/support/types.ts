import { checkDataFiles } from '#core/checks/data-files';
import { parseSjson } from '#core/data/sjson/parse';
import { readValue } from '#core/data/types/read';
import { TypeRegistry } from '#core/data/types/registry';
import { bytesOf } from '#core/files/text';

export const registryOf = (files) => new TypeRegistry(Object.entries(files).map(([file, text]) => ({ file, text })));

/** The type of a declaration, which must have no fault. `more` is the rest of its file. */
export function typeOf(declaration, more = '', otherFiles = {}) {
  const registry = registryOf({ 't.type': `export = ${declaration}\n${more}`, ...otherFiles });
  const [fault] = registry.projectFiles.flatMap(({ faults }) => [...faults.values()]);
  if (fault) throw new Error(fault.message);
  return registry.type('t');
}

export const readAs = (type, text) => readValue(parseSjson(text).root, type);

/** Checks a project that is given as texts by path. */
export function checked(files) {
  const read = (path) => (Object.hasOwn(files, path) ? { path, bytes: bytesOf(files[path]) } : undefined);
  const scanned = Object.keys(files).filter((path) => !path.startsWith('.'));
  return checkDataFiles(scanned, { read });
}
