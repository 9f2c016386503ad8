import * as v from 'valibot';
import { parseJson } from '../../files/json';
import { textOf } from '../../files/text';
import type { PackFiles } from '../../pack/layout';

export const Vec3Schema = v.tuple([v.number(), v.number(), v.number()]);

/** Reads a pack's JSON file. Like a client, it gives nothing for one that is missing or has the wrong shape. */
export function packJson<Schema extends v.GenericSchema>(
  files: PackFiles,
  path: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const bytes = files[path];
  const parsed = bytes && parseJson(textOf(bytes));
  if (!parsed || parsed.fault) return undefined;
  const result = v.safeParse(schema, parsed.value);
  return result.success ? result.output : undefined;
}
