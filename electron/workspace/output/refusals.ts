import { basename, dirname, join } from 'node:path';
import { OUTPUT, isOutputName } from '#core/files/output-names';
import { folded } from '#core/files/paths';
import { quote } from '#core/problems/wording';
import { isInside, realPathOf } from '../disk/bounds';
import { holdsBuild, readLastBuild } from '../disk/build-records';
import { entriesIn } from '../disk/entries';
import { modelIn } from '../disk/skipped';
import { CannotRun } from '../failure';

/** The search for models goes nearest first, and gives up in a folder as large as a user's home. */
const SEARCHED_FOLDERS = 1000;

/** What a build reads, and so must not write among. */
export interface BuildInputs {
  root: string;
  modelFiles: readonly string[];
  /** The real path of each merged pack, by its name in the settings. */
  merged: ReadonlyMap<string, string>;
}

/** Throws if a build has no business in this folder. */
export function checkOutputFolder(folder: string, sources: BuildInputs): void {
  const out = realPathOf(folder);
  const reason =
    partOfBuild(out) ?? amongModels(out, sources) ?? amongServerFiles(out, sources.root) ?? amongMerged(out, sources);
  if (reason) throw new CannotRun(`Cannot build into ${folder}: ${reason}. Choose a folder of its own.`);
}

/** Throws if one of the folders that this build is to fill is another build's, such as a profile's of that name. */
export function checkOwnFolders(out: string, folders: readonly string[]): void {
  const holdsOne = (folder: string): boolean =>
    holdsBuild(
      folder,
      entriesIn(folder).map(({ name }) => name),
    );
  const taken = folders.find((folder) => holdsOne(join(out, folder)));
  if (taken)
    throw new CannotRun(
      `Cannot build into ${out}: it needs ${taken}, which holds another build. Move that away, and rename its profile or project.`,
    );
}

function partOfBuild(out: string): string | undefined {
  const name = basename(out);
  const files = isOutputName(name) ? readLastBuild(dirname(out))?.files : undefined;
  const isTaken = files?.some((file) => folded(file.name).startsWith(`${folded(name)}/`));
  return isTaken ? `it is the ${name} folder of the build above it` : undefined;
}

function amongModels(out: string, { root, modelFiles }: BuildInputs): string | undefined {
  if (out === root) return 'it is the project itself';
  const overlaps = isInside(out, root) || isInside(root, out);
  const model =
    (overlaps && modelFiles.find((file) => isInside(out, join(root, file)))) || modelIn(out, SEARCHED_FOLDERS);
  return model && `it holds source models, such as ${model}`;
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
function amongMerged(out: string, { root, merged }: BuildInputs): string | undefined {
  const written = [OUTPUT.zip, OUTPUT.unpacked].map((name) => join(out, name));
  for (const [name, path] of merged) {
    // One that holds the project is not merged at all.
    if (isInside(path, root)) continue;
    if (written.some((file) => isInside(path, file)))
      return `the build would become part of the merged pack ${quote(name)}`;
  }
  return undefined;
}
