import { compareText } from '../base/compare-text';
import { groupBy } from '../base/group';
import { isTypePath } from '../data/types/type-file';
import { isModelPath } from '../files/paths';
import { textOf } from '../files/text';
import { modelIdOf } from '../model/names';
import { listed, quote } from '../problems/wording';
import { isIncluded } from '../settings/include';
import { loadSettings } from '../settings/load';
import { SETTINGS_FILE } from '../settings/settings';
import type { ReferenceGraph } from './graph';
import { type ReferenceEdit, type Reference, RenameRefused, isLost } from './reference';
import { rewrite } from './rewrite';
import type { Move, RenameSummary } from './summaries';
import { checkTargets, existingPath, targetPath } from './target';

export interface RenamePlan extends RenameSteps {
  summary: RenameSummary;
}

/** A file changes only after those that are found through it, so after a crash the same rename sees what is left to do. */
export interface RenameSteps {
  /** To be made first, while each file is still at its old path. */
  rewrites: Rewrite[];
  moves: Move[];
}

export interface Rewrite {
  file: string;
  before: Uint8Array;
  after: Uint8Array;
}

/** Works out a rename after which every file still finds what it finds now. Throws `RenameRefused` if there is none. */
export function planRename(graph: ReferenceGraph, typedFrom: string, typedTo: string): RenamePlan {
  const { files } = graph;
  const from = existingPath(typedFrom, files);
  const moves = new Map([[from, targetPath(from, typedTo, files)]]);
  checkTargets(moves, files);
  takeAlong(moves, graph);
  const edits = editsFor(moves, graph);
  checkTargets(moves, files);

  const rewrites = [...groupBy(edits, ({ file }) => file)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([file, changes]) => {
      const before = files.read(file)?.bytes;
      if (!before) throw new RenameRefused(`${file} would have to change, and cannot be read.`);
      return { file, before, after: rewrite(file, before, changes) };
    });
  const moved = [...moves].map(([from, to]) => ({ from, to }));
  const warnings = [
    ...moved.flatMap((move) => idWarnings(move, graph)),
    ...includeWarnings(moved, rewrites, graph),
    ...unreadableWarning(graph.unreadable),
  ];
  return {
    summary: { moved, edited: rewrites.map(({ file }) => file), warnings },
    rewrites: rewrites.toSorted((a, b) => Number(isTypePath(a.file)) - Number(isTypePath(b.file))),
    moves: moved.toReversed(),
  };
}

/** Adds the files that a moved file would lose: its companions, and any effect or texture that only it needs. */
function takeAlong(moves: Map<string, string>, graph: ReferenceGraph): void {
  const canLetGo = (user: Reference): boolean => moves.has(user.from) || !user.placeAfter;
  let after = graph.files.after(moves);
  // A map's iterator also visits what is added on the way.
  for (const file of moves.keys()) {
    for (const reference of graph.from(file)) {
      const { to, placeAfter, isCompanion } = reference;
      if (!placeAfter || moves.has(to)) continue;
      const outcome = reference.follow(after);
      if (!isLost(outcome) && outcome.length === 0) continue;
      if (placeAfter(after) === to || !(isCompanion || graph.to(to).every(canLetGo))) continue;
      moves.set(to, placeAfter(after));
      after = graph.files.after(moves);
    }
  }
}

/** Every reference is asked, since a new name can also hide a file that another was finding. */
function editsFor(moves: Map<string, string>, graph: ReferenceGraph): (ReferenceEdit & { file: string })[] {
  const after = graph.files.after(moves);
  const [asked] = moves.keys();
  // The reason that concerns the file that the user named is the one to give.
  return [...new Set([...graph.from(asked!), ...graph.all])].flatMap((reference) => {
    const outcome = reference.follow(after);
    if (isLost(outcome)) throw new RenameRefused(outcome.reason);
    return outcome.map((edit) => ({ ...edit, file: reference.from }));
  });
}

function idWarnings({ from, to }: Move, graph: ReferenceGraph): string[] {
  if (!isModelPath(from) || modelIdOf(from) === modelIdOf(to)) return [];
  const change = `The model’s id changes from ${quote(modelIdOf(from))} to ${quote(modelIdOf(to))}.`;
  return [
    `${change} Commands, plugins and placed props that use the old id will not find it.`,
    ...graph.onServerOf(from).map((file) => `On the server, ${file} uses the old id, and is not edited.`),
  ];
}

/** An entry for a file follows it, and one for a folder cannot. */
function includeWarnings(moved: Move[], rewrites: Rewrite[], { files }: ReferenceGraph): string[] {
  const edited = rewrites.find(({ file }) => file === files.find(SETTINGS_FILE));
  const before = loadSettings(files.text(SETTINGS_FILE)).settings;
  const after = edited ? loadSettings(textOf(edited.after)).settings : before;
  return moved
    .filter(({ from, to }) => isModelPath(from) && isIncluded(from, before) && !isIncluded(to, after))
    .map(({ to }) => `The setting include does not list ${to}, so builds, installs and packages will leave it out.`);
}

function unreadableWarning(files: string[]): string[] {
  return files.length === 0 ? [] : [`${listed(files)} cannot be read to the end, so a reference there may be missed.`];
}
