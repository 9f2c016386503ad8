import { clean } from '../../model/names';
import { parseFailureLog } from '../../server/import';
import type { ImportRules } from '../../server/release';

export const IMPORT_2_10: ImportRules = {
  passesOver: () => false,
  modelsFolderNames: ['Models', 'models'],
  onIdClash: 'last-wins',
  onBoneClash: 'last-wins',
  itemRefusals: () => [],
  flawCosts: {
    compressed: 'model',
    'loose-json': 'model',
    'no-textures': 'model',
    'no-outliner': 'model',
    'coordinate-gap': 'model',
    'face-texture': 'model',
    'no-faces': 'model',
    'no-loop': 'model',
    'unknown-loop': 'model',
    'no-length': 'nothing',
    'unknown-channel': 'nothing',
    'incomplete-key': 'nothing',
  },
  notJsonLog: parseFailureLog,
  textureFileNames,
  findsLocatorsInAnyCase: false,
  findsUngroupedLocators: false,
  warnsOfDelays: false,
  packsItemBases: false,
  packsHeldEffectsOf: 'items',
  packsUnusedLocators: true,
};

/** It numbers a repeated name before it cleans it, so the names can still clash. */
function textureFileNames(names: readonly string[]): string[] {
  const repeats = new Map<string, number>();
  return names.map((name) => {
    const repeat = repeats.get(name.toLowerCase()) ?? 0;
    repeats.set(name.toLowerCase(), repeat + 1);
    const file = clean(name.includes('.') ? name : `${name}.png`);
    return repeat ? file.replace(/\.[^.]*$/, `${repeat}$&`) : file;
  });
}
