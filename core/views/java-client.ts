import { remembered } from '../base/remember';
import { isObject, parseJson } from '../files/json';
import { textOf } from '../files/text';
import { modelFaults } from '../pack/java/model-faults';
import { type JavaVersion, javaVersion } from '../pack/java/versions';
import { ASSETS, type PackFiles } from '../pack/layout';
import type { Refusal } from '../pack/refusal';
import type { Preview } from './preview';

/** A pack without the item models that any client served would refuse. The Java view draws only from this. */
export const loadJava = remembered(({ files, settings }: Preview): { files: PackFiles; refusals: Refusal[] } => {
  const version = javaVersion(settings.minecraft);
  const refusals = Object.entries(files).flatMap(([path, bytes]): Refusal[] => {
    const reason = path.startsWith(`${ASSETS}models/`) && faultIn(bytes, version);
    return reason ? [{ edition: 'java', path, reason }] : [];
  });
  const refused = new Set(refusals.map(({ path }) => path));
  return { files: Object.fromEntries(Object.entries(files).filter(([path]) => !refused.has(path))), refusals };
});

function faultIn(model: Uint8Array, version: JavaVersion): string | undefined {
  const parsed = parseJson(textOf(model));
  if (parsed.fault || !isObject(parsed.value)) return 'it is not a JSON object';
  return modelFaults(parsed.value, version)[0]?.reason;
}
