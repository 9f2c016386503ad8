// A server's root holds worlds, logs and other plugins. As a project, it is only the plugin's models folder.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { folded, inFolder, nameOf } from '#core/files/paths';
import { FMM_FOLDER, PLUGINS_FOLDER, SERVER_PATHS } from '#core/server-folder/layout';
import { SETTINGS_FILE } from '#core/settings/settings';

export const isServerRoot = (folder: string): boolean =>
  existsSync(join(folder, SERVER_PATHS.properties)) && existsSync(join(folder, PLUGINS_FOLDER));

/** The folders above the models folder, from a server's root. */
export const WAY_TO_MODELS = ['', PLUGINS_FOLDER, FMM_FOLDER];

/** Of the names in one of those, the ones that are part of the project. Until the server is read, either models folder may be. */
export function namesOnWay(folder: string, names: string[], modelsFolder = ''): string[] {
  const loaded = nameOf(modelsFolder);
  return names.filter((name) => {
    const path = inFolder(folder, name);
    if (folder !== FMM_FOLDER)
      return WAY_TO_MODELS.includes(path) || [SETTINGS_FILE, 'pack.png'].includes(folded(path));
    return names.includes(loaded) ? name === loaded : folded(name) === 'models';
  });
}
