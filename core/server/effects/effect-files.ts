import type { ProjectFiles } from '../../files/host';
import { isEffectFile } from '../../files/recognise-effect';
import { textOf } from '../../files/text';
import { readCompanion } from './search';

const NAMED_AS_EFFECT = /(^|\/)particles\/.*\.json$|\.particle\.json$/i;

/**
 * Whether each file opens as an effect. One that is named as an effect does whatever it holds, so that its view can say
 * what is wrong. `known` holds earlier answers that still stand, and saves reading those files.
 */
export function recogniseEffects(
  paths: readonly string[],
  files: ProjectFiles,
  known: ReadonlyMap<string, boolean>,
): Map<string, boolean> {
  const opensAsEffect = (path: string): boolean =>
    NAMED_AS_EFFECT.test(path) || isEffectFile(path, () => textIn(path, files));
  return new Map(paths.map((path) => [path, known.get(path) ?? opensAsEffect(path)]));
}

function textIn(path: string, files: ProjectFiles): string {
  const found = readCompanion(path, files);
  return found && 'bytes' in found ? textOf(found.bytes) : '';
}
