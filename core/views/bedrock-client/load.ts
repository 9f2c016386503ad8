import { remembered } from '../../base/remember';
import { isObject, type JsonObject, parseJson } from '../../files/json';
import { textOf } from '../../files/text';
import { BUNDLE, type PackFiles } from '../../pack/layout';
import type { Refusal } from '../../pack/refusal';
import { CARRIED_FOLDERS } from './faults';

/** What is left of the bundle once the pack manager has carried it over and a client has read it. */
export interface LoadedBundle {
  files: PackFiles;
  /** Those of the files that are JSON, by path. */
  parsed: ReadonlyMap<string, JsonObject>;
  refusals: Refusal[];
}

/** The Bedrock view reads a pack only through this. */
export const loadBundle = remembered((pack: PackFiles): LoadedBundle => {
  const loaded = { files: {} as PackFiles, parsed: new Map<string, JsonObject>(), refusals: [] as Refusal[] };
  for (const [fullPath, bytes] of Object.entries(pack)) {
    if (!fullPath.startsWith(BUNDLE)) continue;
    const path = fullPath.slice(BUNDLE.length);
    const { json, reason } = loadFile(path, bytes);
    if (reason) loaded.refusals.push({ edition: 'bedrock', path, reason });
    else loaded.files[fullPath] = bytes;
    if (json) loaded.parsed.set(fullPath, json);
  }
  return loaded;
});

function loadFile(path: string, bytes: Uint8Array): { json?: JsonObject; reason?: string } {
  const folder = Object.keys(CARRIED_FOLDERS).find((start) => path.startsWith(start));
  if (!folder) return { reason: 'ResourcePackManager does not carry its folder over' };
  const judge = CARRIED_FOLDERS[folder];
  if (!judge) return {};
  const parsed = parseJson(textOf(bytes));
  if (parsed.fault || !isObject(parsed.value)) return { reason: 'it is not a JSON object' };
  const reason = judge(parsed.value);
  return reason ? { reason } : { json: parsed.value };
}
