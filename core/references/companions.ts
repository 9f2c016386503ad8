// Files that are found by their name alone, beside the file that they belong to.
import { groupBy } from '../base/group';
import { extensionOf, folded, isModelPath, nameOf, withoutExtension } from '../files/paths';
import { ALL_BOW_STATES, BOW_STATES } from '../model/names';
import { listed } from '../problems/wording';
import { isEffectIn } from './effect-references';
import type { FileSet } from './file-set';
import { type ReferenceEdit, type Lost, type Reference, isLost } from './reference';

/** `namesFor` gives the paths at which an owner's companions would lie, always in the same order. */
export function companionReferences(from: string, namesFor: (owner: string) => string[], files: FileSet): Reference[] {
  return namesFor(from).flatMap((name, index) => {
    const to = files.find(name);
    if (to === undefined || to === from) return [];
    const placeAfter = (after: FileSet): string => namesFor(after.pathOf(from))[index] ?? to;
    const follow = (after: FileSet): ReferenceEdit[] | Lost =>
      after.pathOf(to) === (after.pathOf(from) === from ? to : placeAfter(after))
        ? []
        : { reason: `${to} belongs to ${from} by its name. Rename ${nameOf(from)}, and it goes along.` };
    return { from, to, follow, placeAfter, isCompanion: true };
  });
}

/** A model's item model and its `.yml`; for one state of a bow, also the other states and the `.yml` that they share. */
export function modelCompanions(files: FileSet): Reference[] {
  const siblings = (model: string): string[] =>
    ['json', 'yml', 'yaml'].map((end) => `${withoutExtension(model)}.${end}`);
  const stemOf = (model: string): string => folded(withoutExtension(model));
  const models = files.paths.filter(isModelPath);
  const namesakes = groupBy(models, stemOf);
  return models.flatMap((model) => [
    ...companionReferences(model, siblings, files)
      // An effect may share its model's name.
      .filter(({ to }) => !isEffectIn(to, files))
      .map((reference) => sharedBy(namesakes.get(stemOf(model))!, reference)),
    ...bowReferences(model, files),
  ]);
}

/** `a.bbmodel` and `a.fmmodel` both own `a.yml`, so it is no help to tell the user to rename the other. */
function sharedBy(owners: string[], reference: Reference): Reference {
  if (owners.length === 1) return reference;
  const reason = `${listed(owners)} have one name, and so share ${reference.to}. Remove one of them first, or rename it in your file manager.`;
  return { ...reference, follow: (after) => (isLost(reference.follow(after)) ? { reason } : []) };
}

function bowReferences(model: string, files: FileSet): Reference[] {
  const state = ALL_BOW_STATES.find((name) => withoutExtension(model).toLowerCase().endsWith(`_${name}`));
  if (!state) return [];
  const parts = (owner: string): string[] => {
    const base = withoutExtension(owner).slice(0, -state.length - 1);
    return [...ALL_BOW_STATES.map((name) => `${base}_${name}.${extensionOf(owner)}`), `${base}.yml`];
  };
  if (
    !parts(model)
      .slice(0, BOW_STATES.length)
      .every((path) => files.find(path))
  )
    return [];

  const keepsState = (after: FileSet): boolean =>
    withoutExtension(after.pathOf(model)).toLowerCase().endsWith(`_${state}`);
  const reason = `${model} is one state of a bow, so its name must end in _${state}. The other states go along.`;
  return companionReferences(model, parts, files).map((reference) => ({
    ...reference,
    follow: (after) => (keepsState(after) ? reference.follow(after) : { reason }),
  }));
}
