// What a package would hold, told without converting anything.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isPluginModel } from '#core/bake/plugin-models';
import { type EarlierZip, PACKAGE_SETTINGS, type PackageOutline } from '#core/contract/exports';
import type { ProjectFiles } from '#core/files/host';
import { modelIdOf } from '#core/model/names';
import { packIdOf } from '#core/package/assemble';
import { packageNameFault } from '#core/package/file-name';
import { chooseModelFiles } from '#core/project/model-files';
import { isIncluded } from '#core/settings/include';
import type { Settings } from '#core/settings/settings';
import { entriesIn } from '../disk/entries';
import { diskFiles } from '../disk/files';
import { MISSING } from '../disk/stamp';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import { readSettings } from '../project/project-settings';
import { unreadableSettings } from './job';

/** From the settings as they are saved, like the export itself. Throws `CannotRun`. */
export function packageOutline(project: LiveProject, profile: string | undefined): Omit<PackageOutline, 'earlier'> {
  const files = diskFiles(project.bounds);
  const server = project.chosenServer;
  const { settings, refusal, sound } = readSettings(files, { profile, server, forPackage: true });
  if (refusal) throw new CannotRun(refusal);
  if (!sound) throw unreadableSettings();
  const plain = readSettings(files, { server, forPackage: true }).settings;
  const { name, models } = project.state();
  const all = models.map(({ file }) => file);
  return {
    models: [...new Set(packagedModelFiles(all, files, settings).map(modelIdOf))].sort(),
    modelsInProject: all.length,
    extras: settings.extras.map((path) => ({ path, isMissing: files.stamp(path.replace(/^\//, '')) === MISSING })),
    version: settings.version,
    packId: packIdOf({ settings, name }),
    hasPackId: settings.packId.trim() !== '',
    setByProfile: PACKAGE_SETTINGS.filter((key) => !isDeepStrictEqual(settings[key], plain[key])),
  };
}

/** Those of a project's model files that a package takes. */
export function packagedModelFiles(all: readonly string[], files: ProjectFiles, settings: Settings): string[] {
  const unloaded = new Set(chooseModelFiles(all, files, settings).leftOut);
  return all.filter((file) => isIncluded(file, settings) && !isPluginModel(file) && !unloaded.has(file));
}

/** The zips in a folder and one more from anywhere, the latest first. A link in the folder could lead anywhere. */
export function earlierZips(folder: string | undefined, chosen: string | undefined): EarlierZip[] {
  const entries = folder === undefined ? [] : entriesIn(folder);
  const inFolder = entries.filter((entry) => entry.isFile() && !packageNameFault(entry.name));
  const paths = inFolder.map(({ name }) => join(folder!, name));
  return [...new Set([...paths, ...(chosen ? [chosen] : [])])]
    .flatMap((path) => {
      const time = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      return time === undefined ? [] : { path, name: basename(path), time, isInFolder: paths.includes(path) };
    })
    .sort((a, b) => b.time - a.time);
}
