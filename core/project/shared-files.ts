import { compareText } from '../base/compare-text';
import { MATERIALS } from '../pack/bedrock/materials';
import { displayItems } from '../pack/java/display-items';
import { BUNDLE, type PackFiles, jsonBytes } from '../pack/layout';
import { packMetadata } from './mcmeta';
import type { PackedModel } from './packed-model';

const MATERIAL = {
  materials: {
    version: '1.0.0',
    'entity_change_color_one_sided:entity': { '+defines': ['USE_OVERLAY', 'USE_COLOR_MASK'] },
    [`${MATERIALS.default}:entity_change_color_one_sided`]: {
      '+defines': ['ALPHA_TEST'],
      msaaSupport: 'Both',
    },
    [`${MATERIALS.glow}:entity`]: { '+defines': ['ALPHA_TEST', 'USE_EMISSIVE'], msaaSupport: 'Both' },
  },
};

/** The pack's files that belong to no one model. */
export function sharedFiles(shipped: readonly PackedModel[], minecraft: string): PackFiles {
  const textures = [...new Set(shipped.flatMap(({ summary }) => summary!.atlasTextures))].sort(compareText);
  const sources = textures.map((resource) => ({ type: 'minecraft:single', resource }));
  return {
    'pack.mcmeta': jsonBytes(packMetadata(minecraft)),
    'assets/minecraft/atlases/blocks.json': jsonBytes({ sources }),
    [`${BUNDLE}materials/entity.material`]: jsonBytes(MATERIAL),
    ...displayItems(shipped.filter(({ summary }) => summary!.hasDisplayModel).map(({ id }) => id)),
  };
}
