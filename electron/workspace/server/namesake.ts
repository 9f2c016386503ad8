// Many projects are in a folder called `models`. Taken for one project, each would remove the other's models.
import { isPluginModel } from '#core/bake/plugin-models';
import { isModelPath } from '#core/files/paths';
import type { InstalledProject } from '#core/install/record';
import { modelIdOf } from '#core/model/names';
import { quote } from '#core/problems/wording';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun } from '../failure';
import type { Shipment } from './shipment';

/** A project that was moved, or checked out again, still has one of its models. */
export function isNamesake({ origin, contents }: Shipment, last: InstalledProject): boolean {
  if (!origin || !last.origin || origin === last.origin) return false;
  const ids = new Set(contents.models.map(({ file }) => modelIdOf(file)));
  const installed = last.files.filter(({ path }) => isModelPath(path) && !isPluginModel(path));
  return installed.length > 0 && !installed.some(({ path }) => ids.has(modelIdOf(path)));
}

export const nameTaken = (packId: string): CannotRun =>
  new CannotRun(
    `Cannot install: the server has other models from a project called ${quote(packId)}, and they would be removed. ` +
      `Set packId in ${SETTINGS_FILE}: to a new name to keep them, or to ${quote(packId)} to replace them.`,
  );
