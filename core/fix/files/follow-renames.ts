// A data file names an animation, so it changes along with a fix that renames one.
import { groupBy } from '../../base/group';
import { animationNamesIn } from '../../checks/animation-index';
import { nodeAt, pathText } from '../../data/sjson/tree';
import type { AnimationMention } from '../../data/types/animation-names';
import { folded, isModelPath } from '../../files/paths';
import { textOf } from '../../files/text';
import { quote } from '../../problems/wording';
import { editedBytes } from '../edit-file';
import type { FixedFile, PlannedFixes } from '../plan';
import type { SourceEdit } from '../remedy';
import type { FixProject } from './subject';

interface Following extends AnimationMention {
  file: string;
  fixedModel: FixedFile;
  newName: string;
}

/** `project` has the planned edits. A model stays as it is if a file that would have to follow it cannot. */
export function withRenamesFollowed(planned: PlannedFixes, project: FixProject): PlannedFixes {
  const wanted = followingsIn(planned.files, project);
  const stuck = new Map(
    wanted.flatMap((following) => {
      const reason = whyStuck(following, project);
      return reason ? [[following.fixedModel.file, reason] as const] : [];
    }),
  );
  const files = new Map(planned.files.filter(({ file }) => !stuck.has(file)).map((fixed) => [fixed.file, fixed]));
  const possible = wanted.filter(({ fixedModel }) => !stuck.has(fixedModel.file));
  for (const [file, followings] of groupBy(possible, (each) => each.file)) {
    const before = project.files.read(file)!.bytes;
    const fixed = followed(files.get(file) ?? { file, before, after: before, changes: [], fixed: [] }, followings);
    // Its own fix may have chosen the very name that was then renamed back.
    if (textOf(fixed.after) === textOf(fixed.before!)) files.delete(file);
    else files.set(file, fixed);
  }
  const skipped = [...stuck].map(([file, reason]) => ({ file, reason }));
  return { ...planned, files: [...files.values()], skipped: [...planned.skipped, ...skipped] };
}

function whyStuck({ file, path, isKey, newName }: Following, project: FixProject): string | undefined {
  const { root, whole } = project.document(file);
  const names = `${file} names an animation that would be renamed`;
  if (!whole || !project.isEditable(file)) return `${names}, and has a syntax error or is not UTF-8 text.`;
  const rival = [...path.slice(0, -1), newName];
  return isKey && nodeAt(root, rival) ? `${names}, and has ${pathText(rival)} already.` : undefined;
}

function followingsIn(files: readonly FixedFile[], project: FixProject): Following[] {
  const models = files.filter(({ file }) => isModelPath(file));
  if (models.length === 0) return [];
  const mentions = project.dataFiles.flatMap((file) =>
    project.animationsNamedIn(file).map((one) => ({ ...one, file })),
  );
  const byModel = groupBy(mentions, ({ model }) => folded(model));
  return models.flatMap((fixedModel) => {
    const ofModel = byModel.get(folded(fixedModel.file)) ?? [];
    if (ofModel.length === 0) return [];
    // No fix moves or removes an animation. Of several with one name, the last is the one that plays.
    const [before, after] = [animationNamesIn(fixedModel.before!), animationNamesIn(fixedModel.after)];
    const newNames = new Map(before.map((name, index) => [name, after[index]]));
    return ofModel.flatMap((mention) => {
      const newName = newNames.get(mention.name) ?? mention.name;
      return newName === mention.name ? [] : { ...mention, fixedModel, newName };
    });
  });
}

function followed(fixed: FixedFile, followings: readonly Following[]): FixedFile {
  const edits = followings.map(({ path, newName, isKey }): SourceEdit =>
    isKey ? { action: 'rename', path, key: newName } : { action: 'set', path, value: newName },
  );
  const changes = followings.map(({ path, name, newName, fixedModel }) => {
    const { code, fault } =
      fixedModel.changes.findLast(({ after }) => after === quote(newName)) ?? fixedModel.changes[0]!;
    const what = `${pathText(path)}, an animation of ${fixedModel.file}`;
    return { code, ...(fault && { fault }), what, before: quote(name), after: quote(newName) };
  });
  return {
    ...fixed,
    after: editedBytes(fixed.file, fixed.after, edits)!,
    changes: [...fixed.changes, ...changes],
    follows: [...new Set(followings.map(({ fixedModel }) => fixedModel.file))],
  };
}
