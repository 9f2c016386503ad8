import { checkEffects } from '../checks/particles/check-effects';
import type { Host } from '../files/host';
import type { Model } from '../model/model';
import type { WrittenModels } from '../pack/java/write-bones';
import {
  type EntityEffects,
  entityEffects,
  writeBundleEffects,
  writeHeldEffects,
} from '../pack/particles/write-bundle-effects';
import { writeSprites } from '../pack/particles/write-sprites';
import type { Problem } from '../problems/problem';
import { releaseOf } from '../releases/releases';
import { importEffects } from '../server/effects/import';
import { type ModelEffects, NO_EFFECTS, bundleIdentifier } from '../server/effects/imported';
import type { ModelSettings } from '../settings/settings';
import type { ModelSummary } from './conversion';

export interface ConvertedEffects extends WrittenModels {
  imported: ModelEffects;
  forEntity: EntityEffects;
  bundled: ModelSummary['bundleEffects'];
  problems: Problem[];
}

const UNUSED: EntityEffects = { timelines: new Map() };

/** Finds a model's effects, checks them, and writes their files for both editions. */
export function convertEffects(
  model: Model,
  host: Host,
  settings: ModelSettings,
  hasDisplayModel: boolean,
): ConvertedEffects {
  const { server } = settings;
  if (!server.particleEffectsEnabled) {
    return { imported: NO_EFFECTS, forEntity: UNUSED, bundled: [], files: {}, textureIds: [], problems: [] };
  }
  const found = importEffects(model, host);
  const { effects, itemId } = found;
  const { files, textureIds } = writeSprites(model.id, effects, host.codecs);
  const isBundled = server.sendCustomModelsToBedrockClientsV2;
  const heldId = itemId ?? (releaseOf({ server }).packsHeldEffectsOf === 'display-models' ? model.id : undefined);
  return {
    imported: { effects, itemId },
    forEntity: isBundled ? entityEffects(model, found) : UNUSED,
    bundled: isBundled
      ? effects.map((effect) => ({ name: effect.name, identifier: bundleIdentifier(model.id, effect) }))
      : [],
    files: {
      ...files,
      ...(isBundled && writeBundleEffects(model, found)),
      ...(isBundled && hasDisplayModel && heldId !== undefined && writeHeldEffects(model, found, heldId)),
    },
    textureIds,
    problems: checkEffects({ ...found, model, server, baking: settings }),
  };
}
