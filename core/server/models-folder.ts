// What the server expects of its models folder.
import { extensionOf } from '../files/paths';

const COMPANION_EXTENSIONS = new Set(['yml', 'yaml', 'png', 'json']);

export const isCompanionPath = (path: string): boolean => COMPANION_EXTENSIONS.has(extensionOf(path));

/** The way to it, as it is spelled, when the project is a server's root or plugin folder. Otherwise the project stands for it. */
export function modelsFolderOf(modelFiles: readonly string[]): string {
  const folder = /^(?:plugins\/FreeMinecraftModels\/)?models\//i.exec(modelFiles[0] ?? '')?.[0] ?? '';
  return modelFiles.every((file) => file.startsWith(folder)) ? folder : '';
}
