// A package's zip on disk: the earlier one that is read, and the new one that is written.
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { extensionOf } from '#core/files/paths';
import { zipEntries } from '#core/files/zip/read';
import { type EarlierPackage, checkEarlierSize, readEarlierPackage } from '#core/package/earlier';
import { IN_PACKAGE } from '#core/package/layout';
import { SETTINGS_FILE } from '#core/settings/settings';
import { nodeCodecs } from '../codecs';
import { quickCompression } from '../compression';
import { isInside, realPathOf } from '../disk/bounds';
import { replaceFile } from '../disk/replace-file';
import { CannotRun, describeFailure } from '../failure';
import type { LiveProject } from '../project/live-project';
import { mergedPathOf } from '../project/merge-sources';
import { readSettings } from '../project/project-settings';

/** Throws `CannotRun`. */
export function readEarlier(file: string): EarlierPackage {
  try {
    checkEarlierSize(statSync(file).size);
    return readEarlierPackage(readFileSync(file), quickCompression, nodeCodecs);
  } catch (error) {
    throw new CannotRun(`Cannot compare with ${file}: ${describeFailure(error)}.`);
  }
}

/** Throws `CannotRun` if a package has no business at this path. */
export function checkPackagePath(out: string, project: LiveProject): void {
  try {
    const reason = obstacleAt(out, project);
    if (reason) throw new Error(reason);
  } catch (error) {
    throw cannotWrite(out, error);
  }
}

function obstacleAt(out: string, { root, files, bounds, settings }: LiveProject): string | undefined {
  const real = realPathOf(out);
  const existing = statSync(real, { throwIfNoEntry: false });
  if (existing?.isDirectory()) return 'it is a folder. Name a file, such as models.zip';
  if (extensionOf(real) !== 'zip') return 'the server imports only files whose names end in .zip';
  const merged = readSettings(files).everMerged.map((name) => mergedPathOf(root, name));
  const extras = settings.extras.map((name) => realPathOf(resolve(root, files.read(name)?.path ?? name)));
  if ([...merged, ...extras].includes(real)) return `${SETTINGS_FILE} names it as a source. Choose another name`;
  const isSource = existing && [root, ...bounds.allowed].some((folder) => isInside(folder, real)) && !isPackage(real);
  return isSource ? 'it is a file of the project that Diptych did not write. Choose another name' : undefined;
}

export function isPackage(file: string): boolean {
  try {
    return [...zipEntries(readFileSync(file), IN_PACKAGE.manifest)].length > 0;
  } catch {
    return false;
  }
}

/** Whole, or not at all. Throws `CannotRun`. */
export function writePackageFile(out: string, zip: Uint8Array): void {
  try {
    const real = realPathOf(out);
    mkdirSync(dirname(real), { recursive: true });
    replaceFile(real, zip);
  } catch (error) {
    throw cannotWrite(out, error);
  }
}

const cannotWrite = (out: string, error: unknown): CannotRun =>
  new CannotRun(`Cannot write the package to ${out}: ${describeFailure(error)}.`);
