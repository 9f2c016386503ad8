import { basename, dirname, join } from 'node:path';
import { folded, inFolder, isModelPath } from '#core/files/paths';
import { OUTPUT } from '#core/pack/layout';
import { quote } from '#core/problems/wording';
import { isInside, realPathOf } from '../disk/bounds';
import { entriesIn } from '../disk/entries';
import { isHidden, isSkipped } from '../disk/scan';
import { CannotRun } from '../failure';
import { holdsBuild } from './records';

/** The search for models goes nearest first, and gives up in a folder as large as a user's home. */
const SEARCHED_FOLDERS = 1000;

/** What a build reads, and so must not write among. */
export interface Sources {
  root: string;
  modelFiles: readonly string[];
  /** The real path of each merged pack, by its name in the settings. */
  merged: ReadonlyMap<string, string>;
}

/** Throws if a build has no business in this folder. */
export function checkOutputFolder(folder: string, sources: Sources): void {
  const out = realPathOf(folder);
  const reason = amongModels(out, sources) ?? amongServerFiles(out, sources.root) ?? amongMerged(out, sources);
  if (reason) throw new CannotRun(`Cannot build into ${folder}: ${reason}. Choose a folder of its own.`);
}

function amongModels(out: string, { root, modelFiles }: Sources): string | undefined {
  if (out === root) return 'it is the project itself';
  const overlaps = isInside(out, root) || isInside(root, out);
  const model = (overlaps && modelFiles.find((file) => isInside(out, join(root, file)))) || modelIn(out);
  return model && `it holds source models, such as ${model}`;
}

/** Any project's, but none that a build baked. */
function modelIn(out: string): string | undefined {
  const folders = [''];
  for (const folder of folders) {
    const entries = entriesIn(join(out, folder)).filter(({ name }) => name === OUTPUT.journal || !isHidden(name));
    const model = entries.find((entry) => !entry.isDirectory() && isModelPath(entry.name));
    if (model) return inFolder(folder, model.name);
    const names = entries.map(({ name }) => name);
    if (folders.length > SEARCHED_FOLDERS || holdsBuild(join(out, folder), names)) continue;
    for (const entry of entries) {
      if (entry.isDirectory() && !isSkipped(entry.name)) folders.push(inFolder(folder, entry.name));
    }
  }
  return undefined;
}

function amongServerFiles(out: string, root: string): string | undefined {
  if (hasServerFiles(out)) return 'it is the server’s plugin folder';
  for (let folder = out; folder !== dirname(folder); folder = dirname(folder)) {
    const name = folded(basename(folder));
    if (name !== 'output' && name !== 'models') continue;
    const above = dirname(folder);
    const isPluginFolder = folded(basename(above)) === 'freeminecraftmodels' || hasServerFiles(above);
    if (isPluginFolder || (folder === out && above === root)) {
      return `the server keeps its own ${name === 'output' ? 'pack' : 'models'} there`;
    }
  }
  return undefined;
}

function hasServerFiles(folder: string): boolean {
  const listed = entriesIn(folder).map(({ name }) => name);
  const names = listed.map(folded);
  const looksLikeOne = names.includes('models') && (names.includes('config.yml') || names.includes('imports'));
  // Baking makes a models folder too, perhaps beside some other plugin's settings.
  return looksLikeOne && !holdsBuild(folder, listed);
}

/** Each build would take in the one before it, so that nothing could ever leave the pack. */
function amongMerged(out: string, { root, merged }: Sources): string | undefined {
  const written = [OUTPUT.zip, OUTPUT.unpacked].map((name) => join(out, name));
  for (const [name, path] of merged) {
    // One that holds the project is not merged at all.
    if (isInside(path, root)) continue;
    if (written.some((file) => isInside(path, file)))
      return `the build would become part of the merged pack ${quote(name)}`;
  }
  return undefined;
}
