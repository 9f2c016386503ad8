// Where an install puts things, from the server's root.
import { ELITE_FOLDER, FMM_FOLDER, SERVER_PATHS } from '../server-folder/layout';
import { folderOf } from '../files/paths';

const PACK_MANAGER = folderOf(SERVER_PATHS.packManagerConfig);
const OWN_FOLDER = '.diptych';

export const ON_SERVER = {
  /** Holds the backups. */
  journal: `${OWN_FOLDER}/installs`,
  /** What a file held before an install, if a rollback had to keep a later edit. */
  originals: `${OWN_FOLDER}/originals`,
  record: `${OWN_FOLDER}/installed.json`,
  digests: `${OWN_FOLDER}/digests.json`,
  plugin: FMM_FOLDER,
  eliteMobs: ELITE_FOLDER,
  packManager: PACK_MANAGER,
  packOrder: SERVER_PATHS.packManagerConfig,
  mixedPack: `${PACK_MANAGER}/mixer/diptych.zip`,
  /** Where nothing on the server hands out packs. */
  lonePack: 'diptych-pack.zip',
} as const;

/** How many installs can be rolled back. Older backups are removed. */
export const INSTALLS_KEPT = 10;
