import type { ProjectFiles } from '../files/host';
import { folderOf } from '../files/paths';
import type { Model } from '../model/model';
import { modelConfigPath } from '../model/names';
import type { Problem } from '../problems/problem';
import { readCompanion } from '../server/effects/search';
import { looksLikeMob } from '../server/readiness';

const FOLDER = /(^|[^a-z])(props?|furnitures?|decor(ations?)?|items?|weapons?|tools?|crates?|chests?)([^a-z]|$)/i;

/** A prop or an item is meant to stand still until it is used, so it needs no note that nothing plays at first. */
export function withoutNeedlessNotes(
  problems: Problem[],
  model: Model,
  hasDisplayModel: boolean,
  files: ProjectFiles,
): Problem[] {
  const others = problems.filter(({ code }) => code !== 'no-start-state');
  return others.length < problems.length && isPropOrItem(model, hasDisplayModel, files) ? others : problems;
}

function isPropOrItem(model: Model, hasDisplayModel: boolean, files: ProjectFiles): boolean {
  // Only props and items have a `.yml`: a prop's first spawn writes it.
  if (readCompanion(modelConfigPath(model.file), files)) return true;
  const plays = (verb: RegExp): boolean => model.animations.some(({ name }) => verb.test(name));
  return (
    !looksLikeMob(model) && (hasDisplayModel || FOLDER.test(folderOf(model.file)) || (plays(/open/i) && plays(/clos/i)))
  );
}
