import type { Disk } from '#core/files/disk';
import { folded, folderOf } from '#core/files/paths';
import { ON_SERVER } from '#core/install/places';
import type { JournalPlace } from '../plans/journal';

const SINGLE_FILES: string[] = [ON_SERVER.record, ON_SERVER.packOrder, ON_SERVER.mixedPack, ON_SERVER.lonePack];
const MODELS = folded(`${ON_SERVER.plugin}/models`);

/** Whatever its records say, a rollback changes only what an install could have, and follows no link among the models. */
export function journalOn(disk: Disk): JournalPlace {
  const known = new Map<string, Promise<boolean>>();
  async function look(folder: string): Promise<boolean> {
    if (folded(folder) === MODELS) return true;
    return folder !== '' && (await isAmongModels(folderOf(folder))) && (await disk.stat(folder))?.kind !== 'link';
  }
  function isAmongModels(folder: string): Promise<boolean> {
    if (!known.has(folder)) known.set(folder, look(folder));
    return known.get(folder)!;
  }
  const mayChange = async (path: string): Promise<boolean> =>
    SINGLE_FILES.includes(path) || isAmongModels(folderOf(path));
  return { disk, folder: ON_SERVER.journal, originals: ON_SERVER.originals, mayChange };
}
