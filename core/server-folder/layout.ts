// Where a server keeps what bears on models, from its root. Nothing else of it is read.
import { folded } from '../files/paths';
import type { Release } from '../server/release';

export const PLUGINS_FOLDER = 'plugins';
export const FMM_FOLDER = `${PLUGINS_FOLDER}/FreeMinecraftModels`;
export const ELITE_FOLDER = `${PLUGINS_FOLDER}/EliteMobs`;

export const SERVER_PATHS = {
  properties: 'server.properties',
  log: 'logs/latest.log',
  versionHistory: 'version_history.json',
  versions: 'versions',
  config: `${FMM_FOLDER}/config.yml`,
  scripts: `${FMM_FOLDER}/scripts`,
  packManagerConfig: `${PLUGINS_FOLDER}/ResourcePackManager/config.yml`,
} as const;

/** The folders of EliteMobs that can name a model or an animation, each with the kinds of file that count there. */
export const ELITE_FOLDERS = {
  custombosses: ['yml'],
  npcs: ['yml'],
  wormholes: ['yml'],
  content_packages: ['yml'],
  customitems: ['yml'],
  powers: ['yml', 'lua'],
  npc_scripts: ['lua'],
} satisfies Record<string, string[]>;

export type EliteFolder = keyof typeof ELITE_FOLDERS;

/** The folder that a release loads models from, given the names in the plugin's folder. */
export function loadedModelsFolder(names: readonly string[], { modelsFolderNames }: Release): string {
  const name = modelsFolderNames.find((wanted) => names.includes(wanted));
  return `${FMM_FOLDER}/${name ?? names.find((other) => folded(other) === 'models') ?? 'models'}`;
}
