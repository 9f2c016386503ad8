import type { Codecs, FoundFile, Host } from '../files/host';
import { fileWithoutPaths } from '../files/machine-paths';
import { folded, withoutExtension } from '../files/paths';
import { isEffectFile } from '../files/recognise-effect';
import { textOf } from '../files/text';
import { modelConfigPath } from '../model/names';
import type { Baked } from './bake';

/** The `.yml` files that may be a model's. They go along even where nothing else has needed them. */
export const configPaths = (file: string): string[] => [`${withoutExtension(file)}.yml`, modelConfigPath(file)];

/**
 * What goes into the server's models folder for one model: the baked file, its copies of effects, and every companion that conversion found.
 * Those that go by the model's name take its new one.
 */
export function serverFiles(
  baked: Baked,
  companions: readonly FoundFile[],
  codecs: Codecs,
): Record<string, Uint8Array> {
  const siblingsOf = (file: string): string[] => [`${withoutExtension(file)}.json`, ...configPaths(file)];
  const newPaths = siblingsOf(baked.path);
  const renamed = new Map(siblingsOf(baked.model.file).map((path, index) => [folded(path), newPaths[index]!]));
  const entries = companions.map(({ path, bytes }): [string, Uint8Array] => {
    const newPath = renamed.get(folded(path));
    // An effect that happens to share the name is still looked for under the old one.
    return [
      newPath && !isEffectFile(path, () => textOf(bytes)) ? newPath : path,
      fileWithoutPaths({ path, bytes }, codecs),
    ];
  });
  return Object.fromEntries([...entries, ...Object.entries(baked.effectFiles), [baked.path, baked.bytes]]);
}

/** The project as it stands once the model's copies of effects lie in it. */
export function withEffectCopies(host: Host, baked: Baked | undefined): Host {
  const copies = new Map(
    Object.entries(baked?.effectFiles ?? {}).map(([path, bytes]) => [folded(path), { path, bytes }]),
  );
  return { ...host, files: { read: (path) => copies.get(folded(path)) ?? host.files.read(path) } };
}
