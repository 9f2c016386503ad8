import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { folded } from '#core/files/paths';
import { SETTINGS_FILE } from '#core/settings/settings';
import { entriesIn } from './entries';

/** The project that a path stands for. A folder is itself; a file's is the nearest with settings, or else its own. */
export function projectFolderOf(path: string): string {
  if (!existsSync(path) || statSync(path).isDirectory()) return path;
  const own = dirname(resolve(path));
  return nearestWithSettings(own) ?? own;
}

function nearestWithSettings(folder: string): string | undefined {
  if (entriesIn(folder).some(({ name }) => folded(name) === SETTINGS_FILE)) return folder;
  return dirname(folder) === folder ? undefined : nearestWithSettings(dirname(folder));
}
