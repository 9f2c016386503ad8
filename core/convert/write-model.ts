import { writeBundle } from '../bedrock/write-bundle';
import type { Subject } from '../checks/check';
import type { Host } from '../files/host';
import { writeDisplayModel } from '../java/display-model';
import { boneElements } from '../java/elements';
import { javaVersion } from '../java/versions';
import { writeBones } from '../java/write-bones';
import { writeTextures } from '../java/write-textures';
import { withBacks } from '../model/backs';
import { hasTexture, isShownBone } from '../model/faces';
import { Paint } from '../model/paint';
import type { PackFiles } from '../pack/layout';
import { convertEffects } from '../particles/convert';
import type { ModelEffects } from '../particles/import/imported';
import type { Problem } from '../problems/problem';
import type { ModelSummary } from './conversion';

export interface WrittenModel {
  files: PackFiles;
  effects: ModelEffects;
  summary: ModelSummary;
  problems: Problem[];
}

/** A model's own files for both editions. */
export function writeModel({ model, settings, sampled: animations, elements }: Subject, host: Host): WrittenModel {
  const version = javaVersion(settings.minecraft);
  const paint = new Paint(model.textures, host.codecs);
  const backed = withBacks(model, paint);
  const backedElements = backed.bones.map((bone, index) =>
    bone === model.bones[index] ? elements[index]! : boneElements(bone, version.rotation),
  );
  const bones = writeBones(backed, backedElements, paint);
  const display = writeDisplayModel(model, host.files, version, paint);
  const effects = convertEffects(model, host, settings.server, display.json !== undefined);
  return {
    files: {
      ...writeTextures(model, paint),
      ...bones.files,
      ...display.files,
      ...effects.files,
      ...writeBundle(backed, animations, effects.forEntity, paint),
    },
    effects: effects.imported,
    problems: [...display.problems, ...effects.problems],
    summary: {
      shownBones: model.bones.filter(isShownBone).length,
      cubes: model.bones.reduce((count, bone) => count + bone.cubes.length, 0),
      animations: model.animations.map(({ name }) => name),
      atlasTextures: [...new Set([...bones.textureIds, ...display.textureIds, ...effects.textureIds])],
      bundleEffects: effects.bundled,
      hasDisplayModel: display.json !== undefined,
      hasBedrockEntity: hasTexture(model),
    },
  };
}
