import { isOutputName } from '../files/output-names';
import { extensionOf, isPlainPath, isWindowsName } from '../files/paths';

/** Such as `owls-lite-1.2.zip`, so that one version does not take the place of another. */
export function packageFileName(packId: string, profile = '', version = ''): string {
  const parts = [packId, profile, version].map((part) => part.replace(/[^\p{L}\p{N}._+-]+/gu, '_'));
  return `${parts.filter(Boolean).join('-').replace(/^\./, '_')}.zip`;
}

/** Why a package cannot have this name in a folder of exports, if it cannot. */
export function packageNameFault(name: string): string | undefined {
  if (extensionOf(name) !== 'zip') return 'The name must end in .zip, or the server will not import it.';
  if (!isPlainPath(name) || !isWindowsName(name) || /^\.|\//.test(name))
    return 'Write a file’s name that every system allows, without folders.';
  return isOutputName(name) ? 'That is the name of the resource pack. Choose another.' : undefined;
}
