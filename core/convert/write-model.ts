import type { PreparedModel } from '../checks/check';
import { misreadDisplayTextures } from '../checks/server-pack-problem';
import type { Host } from '../files/host';
import { fileWithoutPaths } from '../files/machine-paths';
import { withBacks } from '../model/backs';
import { hasTexture } from '../model/faces';
import { Paint } from '../model/paint';
import { writeBundle } from '../pack/bedrock/write-bundle';
import { writeDisplayModel } from '../pack/java/display-model';
import { boneElements } from '../pack/java/elements';
import { writeItemBases } from '../pack/java/item-bases';
import { javaVersion } from '../pack/java/versions';
import { writeBones } from '../pack/java/write-bones';
import { writeTextures } from '../pack/java/write-textures';
import { type PackFiles, packFiles } from '../pack/layout';
import type { Problem } from '../problems/problem';
import type { ModelEffects } from '../server/effects/imported';
import { readinessOf } from '../server/readiness';
import type { ModelSummary } from './conversion';
import { convertEffects } from './effects';

export interface WrittenModel {
  files: PackFiles;
  effects: ModelEffects;
  summary: Omit<ModelSummary, 'cost'>;
  problems: Problem[];
}

/** A model's own files for both editions. */
export function writeModel(prepared: PreparedModel, host: Host): WrittenModel {
  const { model, settings, release, sampled: animations, elements } = prepared;
  const version = javaVersion(settings.minecraft);
  const paint = new Paint(model.textures, host.codecs);
  const backed = withBacks(model, paint);
  const backedElements = backed.bones.map((bone, index) =>
    bone === model.bones[index] ? elements[index]! : boneElements(bone, version.rotation),
  );
  const bones = writeBones(backed, backedElements, paint);
  const display = writeDisplayModel(model, host.files, version, paint);
  const effects = convertEffects(model, host, settings, display.json !== undefined);
  const needsLocators = settings.server.particleEffectsEnabled || release.packsUnusedLocators;
  const bundled = needsLocators
    ? backed
    : { ...backed, bones: backed.bones.map((bone) => ({ ...bone, locators: [] })) };
  const files = packFiles(
    writeTextures(model, paint),
    bones.files,
    display.files,
    display.json && release.packsItemBases && writeItemBases(model, host.files),
    effects.files,
    writeBundle(bundled, animations, effects.forEntity, paint, settings),
  );
  // The rest of the JSON is ours alone, and most of the pack.
  const isAuthored = (path: string): boolean => path.endsWith('.png') || path in display.files || path in effects.files;
  for (const path of Object.keys(files).filter(isAuthored))
    files[path] = fileWithoutPaths({ path, bytes: files[path]! }, host.codecs);
  return {
    files,
    effects: effects.imported,
    problems: [...display.problems, ...misreadDisplayTextures(display, prepared), ...effects.problems],
    summary: {
      cubes: model.bones.reduce((count, bone) => count + bone.cubes.length, 0),
      animations: model.animations.map(({ name }) => name),
      atlasTextures: [...new Set([...bones.textureIds, ...display.textureIds, ...effects.textureIds])],
      bundleEffects: effects.bundled,
      hasDisplayModel: display.json !== undefined,
      hasBedrockEntity: hasTexture(model),
      readiness: readinessOf(model, release, settings.server),
    },
  };
}
