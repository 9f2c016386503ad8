import { clean } from '../../model/names';
import type { ImportRules } from '../../server/release';
import { IMPORT_2_10 } from '../2.10/import';
import { itemRefusals } from './items';

export const IMPORT_2_15: ImportRules = {
  passesOver: (name) => /^(\..*|thumbs\.db|desktop\.ini|pack\.meta)$/i.test(name),
  modelsFolderNames: ['models', 'Models'],
  onIdClash: 'none-loads',
  onBoneClash: 'model-refused',
  itemRefusals,
  flawCosts: {
    ...IMPORT_2_10.flawCosts,
    'no-textures': 'nothing',
    'unknown-loop': 'animation',
    'no-length': 'model',
    'unknown-channel': 'track',
    'incomplete-key': 'track',
  },
  notJsonLog: (name) => `Failed to read model file … ${name}`,
  textureFileNames,
  findsLocatorsInAnyCase: true,
  findsUngroupedLocators: true,
  warnsOfDelays: true,
  packsItemBases: true,
  packsHeldEffectsOf: 'display-models',
  packsUnusedLocators: false,
};

/** It cleans a name first, and then numbers the repeats. */
function textureFileNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const base = clean(name).replace(/\.[^.]*$/, '');
    let file = `${base}.png`;
    for (let repeat = 1; taken.has(file); repeat++) file = `${base}_${repeat}.png`;
    taken.add(file);
    return file;
  });
}
