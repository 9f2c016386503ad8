// What an install is planned from. Paths are from the server's root.
import { configPaths } from '../bake/server-files';
import type { Chunks, DiskEntry } from '../files/disk';
import { folded, folderOf, inFolder, isModelPath, nameOf, withoutExtension } from '../files/paths';
import type { FileChange, FileVersion, OldContent } from '../files/plan';
import { modelIdOf } from '../model/names';

export interface WantedFile extends FileVersion {
  read: () => Chunks;
  /** False for a save that is half done. */
  isWhole: () => boolean;
}

export interface InstallSituation {
  /** What the project would have in the models folder. */
  wanted: ReadonlyMap<string, WantedFile>;
  /** The ids of the project's models that are there and included, and yet not in the build. */
  heldIds: ReadonlySet<string>;
  /** Where the project's unreadable files and folders would go, in folded spelling. */
  unreadable: ReadonlySet<string>;
  /** All that the models folder holds. */
  present: ReadonlyMap<string, DiskEntry>;
  /** What this project's installs put there. */
  own: ReadonlyMap<string, FileVersion>;
  /** The `packId` of each file that another project put there. */
  others: ReadonlyMap<string, string>;
  overwrite: boolean;
}

/** What the files of `filesAtStake` hold. */
export type Versions = ReadonlyMap<string, OldContent>;

/** What is decided about a part of the models folder. */
export class Verdicts {
  readonly changes: FileChange[] = [];
  /** With a phrase that says why. */
  readonly kept = new Map<string, string>();
  /** What the record is to hold. */
  readonly owned = new Map<string, FileVersion>();

  put(path: string, before: OldContent | undefined, after: WantedFile): void {
    this.changes.push({ path, before, after });
    this.owned.set(path, after);
  }

  keep(path: string, reason: string, owned?: FileVersion): void {
    this.kept.set(path, reason);
    if (owned) this.owned.set(path, owned);
  }
}

/** The companions that go by a model's name. */
export const namesakesOf = (model: string): string[] => [`${withoutExtension(model)}.json`, ...configPaths(model)];

/** The server's files that an install might change. No other need be read. */
export function filesAtStake({ wanted, present, own }: InstallSituation): string[] {
  const ids = new Set([...wanted.keys()].filter(isModelPath).map(modelIdOf));
  const models = [...present.keys()].filter((path) => isModelPath(path) && ids.has(modelIdOf(path)));
  const related = new Set([...models, ...models.flatMap(namesakesOf)].map(folded));
  return [...present]
    .filter(([path, { kind }]) => kind === 'file' && (wanted.has(path) || own.has(path) || related.has(folded(path))))
    .map(([path]) => path);
}

/** What stands where the project needs a plain file or folder. A link is one, since it could lead anywhere. */
export function obstacleTo({ wanted, present }: InstallSituation): string | undefined {
  const ids = new Set([...wanted.keys()].filter(isModelPath).map(modelIdOf));
  for (const [path, { kind }] of present) {
    const isNeeded = wanted.has(path) || (kind === 'link' && isModelPath(path) && ids.has(modelIdOf(path)));
    if (isNeeded && kind !== 'file') return path;
  }
  for (const path of wanted.keys()) {
    for (let folder = folderOf(path); folder; folder = folderOf(folder)) {
      if ((present.get(folder)?.kind ?? 'folder') !== 'folder') return folder;
    }
  }
  return undefined;
}

export const isUnreadable = (situation: InstallSituation, path: string): boolean =>
  path !== '' && (situation.unreadable.has(folded(path)) || isUnreadable(situation, folderOf(path)));

/** Spells a path as the server does, as far as it is there. For a disk that ignores case. */
export function respeller(present: InstallSituation['present']): (path: string) => string {
  const spellings = new Map([...present.keys()].map((path) => [folded(path), path]));
  const respell = (path: string): string =>
    path && (spellings.get(folded(path)) ?? inFolder(respell(folderOf(path)), nameOf(path)));
  return respell;
}
