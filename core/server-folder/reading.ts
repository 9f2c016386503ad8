import type { Problem } from '../problems/problem';
import type { ServerSettings } from '../settings/settings';

/** Each is null if no file tells it. */
export interface ServerVersions {
  /** Of FreeMinecraftModels. */
  release: string | null;
  minecraft: string | null;
}

export interface ServerText {
  file: string;
  text: string;
  /** Absent for a project's own file. */
  onServer?: true;
}

/** What a server's files said at one moment. Paths are from its root. */
export interface ServerReading {
  versions: ServerVersions;
  /** Those that the plugin's `config.yml` decides. */
  settings: Partial<ServerSettings>;
  /** ResourcePackManager's packs, the winner first. Absent without that plugin's `config.yml`. */
  priorityOrder?: string[];
  /** The one that its release loads. It need not exist. */
  modelsFolder: string;
  modelFiles: string[];
  /** The names of the animations, for those model files that something on the server animates. */
  animations: ReadonlyMap<string, string[]>;
  /** The plugin's scripts, its models' `.yml` files, and the files of EliteMobs. */
  texts: ServerText[];
  /** Those that hold whatever the project: files that cannot be read, and settings. */
  problems: Problem[];
  /** The root's real path, if it is on this machine. */
  localRoot?: string;
  /** Where a change could make this out of date. */
  folders: string[];
}

export const onServer = (found: Problem): Problem => ({ ...found, onServer: true });
