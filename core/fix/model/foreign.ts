// Converting from ModelEngine or BetterModel.
import { foreignConventions } from '../../checks/foreign/conventions';
import { forAll } from '../remedy';
import { renameAnimation, renamingTo } from './animations';
import { renamingBones } from './bones';
import type { ModelFixer } from './subject';

export const convertNames: ModelFixer = ({ fault }, { model }) => {
  const { bones, animations } = foreignConventions(model);
  if (fault === 'bone') return renamingBones(model, new Map(bones.map(({ index, name }) => [index, name])));
  if (fault !== 'animation') return [];
  const sure = animations.filter(({ candidates }) => candidates.length === 1);
  return [
    ...forAll(sure, ({ name, candidates }, json) => renameAnimation(json, candidates[0]!, name)),
    ...animations.flatMap(({ name, candidates }) => renamingTo(name, candidates)),
  ];
};
