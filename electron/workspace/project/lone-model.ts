import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { previewModel } from '#core/convert/convert';
import { isModelPath } from '#core/files/paths';
import { FileRefused } from '#core/files/refusal';
import { SETTINGS_FILE } from '#core/settings/settings';
import type { Preview } from '#core/views/preview';
import { nodeCodecs } from '../codecs';
import { allowedFoldersOf, realPathOf } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import { allowedPathsFor } from '../disk/preferences';
import { projectFolderOf } from '../disk/project-folder';
import { CannotRun } from '../failure';
import { readSettings } from './project-settings';

export interface LoneModelOptions {
  release?: string;
  bake?: boolean;
  compact?: boolean;
  allowedPaths: readonly string[];
}

/** Previews one model, with the settings in its folder or above it, and without opening the rest of its project. */
export function previewLoneModel(path: string, { allowedPaths, ...overrides }: LoneModelOptions): Preview {
  const real = realPathOf(path);
  if (!existsSync(real)) throw new CannotRun(`Cannot open ${path}: it does not exist.`);
  if (!isModelPath(real)) throw new CannotRun(`Cannot play ${path}: a model is a .bbmodel or .fmmodel file.`);
  const root = projectFolderOf(real);
  const files = diskFiles(allowedFoldersOf(root, allowedPathsFor(root, allowedPaths)));
  const { settings, refusal, sound } = readSettings(files, { overrides });
  if (refusal || !sound)
    throw new CannotRun(refusal ?? `Cannot read ${join(root, SETTINGS_FILE)}. "diptych check" says why.`);
  try {
    return previewModel(relative(root, real).replaceAll(sep, '/'), { files, codecs: nodeCodecs }, settings);
  } catch (error) {
    throw error instanceof FileRefused ? new CannotRun(`Cannot play ${path}. ${error.message}`) : error;
  }
}
