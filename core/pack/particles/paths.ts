// The server fixes every one of these paths and ids.
import type { ImportedEffect } from '../../server/effects/imported';
import { ASSETS, BUNDLE, resourceId } from '../layout';

type Named = Pick<ImportedEffect, 'packName'>;

export const BUNDLE_EFFECTS = `${BUNDLE}particles/`;

export const bundleEffectPath = (modelId: string, { packName }: Named): string =>
  `${BUNDLE_EFFECTS}${modelId}_${packName}.json`;
/** From the bundle's root, without `.png`. ResourcePackManager carries over no textures but those of entities. */
export const bundleTexture = (modelId: string, { packName }: Named): string =>
  `textures/entity/fmm_particles/${modelId}/${packName}`;

export const spriteId = (modelId: string, { packName }: Named, sprite: number): string =>
  resourceId(`particle/${modelId}/${packName}/${sprite}`);
export const spriteTextureId = (modelId: string, { packName }: Named): string =>
  resourceId(`entity/fmm_particles/${modelId}/${packName}`);

/** Keeps ResourcePackManager from making Bedrock items of an effect's sprites. */
export const javaOnlyPath = (modelId: string, { packName }: Named): string =>
  `${ASSETS}rspm_item_java_only/particle/${modelId}/${packName}.json`;
/** Tells ResourcePackManager what to play on an item's attachable. */
export const heldEffectsPath = (itemId: string): string => `${ASSETS}rspm_item_particles/display/${itemId}.json`;
