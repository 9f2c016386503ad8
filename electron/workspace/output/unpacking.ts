// A file that this system cannot hold stays in the zip, and costs the unpacked folder nothing else.
import { OUTPUT } from '#core/files/output-names';
import { zipEntries } from '#core/files/zip/read';
import { type Problem, problem } from '#core/problems/problem';
import { plural, quote } from '#core/problems/wording';
import type { PackContents } from '#core/project/contents';
import type { OutputFile } from '#core/project/outputs';
import { shippedModels } from '#core/project/packed-model';
import { SETTINGS_FILE } from '#core/settings/settings';
import { isWritable } from './names';

export function* withoutUnwritable(files: Iterable<OutputFile>): Generator<OutputFile> {
  for (const file of files) if (!file.name.startsWith(OUTPUT.unpacked) || isWritable(file.name)) yield file;
}

/** What `withoutUnwritable` leaves out, by the model or the merged pack that it comes from. */
export function unpackingProblems({ models, merged }: PackContents): Problem[] {
  return [
    ...shippedModels(models).flatMap(({ file, pack }) => unwritableIn(pack, file, 'this model')),
    ...merged.flatMap(({ name, zip }) => (zip ? unwritableIn(zip, SETTINGS_FILE, `the pack ${quote(name)}`) : [])),
  ];
}

function unwritableIn(zip: Uint8Array, file: string, owner: string): Problem[] {
  const paths = [...zipEntries(zip)].map(({ path }) => path).filter((path) => !isWritable(OUTPUT.unpacked + path));
  if (paths.length === 0) return [];
  const found = problem('unpacked-file-skipped', file, {
    message: `The unpacked folder lacks ${plural(paths.length, 'file')} of ${owner}, such as ${quote(paths[0]!)}, because this system allows no file of that name. The zip is whole.`,
    fix: 'Give the bone, texture, effect or file that it is named after a shorter, plainer name.',
    places: paths.map((path) => ({ path })),
  });
  return [found];
}
