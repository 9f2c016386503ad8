// Where things lie in a package. The server's import merges its top-level folders into its own.
import type { Problem } from '../problems/problem';

export const IN_PACKAGE = {
  models: 'models/',
  scripts: 'scripts/',
  meta: 'pack.meta',
  manifest: 'diptych.json',
} as const;

/** The server does not trim it, so it has no line end. */
export const PACK_META = 'FreeMinecraftModels';

export interface PackageFile {
  /** In the zip. */
  path: string;
  /** The project's file that it is made from. */
  source: string;
  bytes: Uint8Array;
}

export interface Gathered {
  files: PackageFile[];
  problems: Problem[];
}
