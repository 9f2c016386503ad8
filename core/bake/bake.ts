import { ZERO } from '../base/math/vector';
import type { Codecs } from '../files/host';
import { folderOf, inFolder } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { withBacks } from '../model/backs';
import type { Hitbox, Model } from '../model/model';
import { Paint } from '../model/paint';
import { readModel } from '../model/read';
import { modelJson } from '../model/write';
import { jsonBytes } from '../pack/layout';
import { releaseOf } from '../releases/releases';
import type { ModelSettings } from '../settings/settings';
import { keepHeights } from './heights';
import { keyedAnimations } from './keys';
import { authoredMotion } from './motion';
import { restructure } from './restructure';
import type { Rig } from './rig';
import { bakingRules } from './rules';
import { BakedTextures } from './textures';

export interface Baked {
  /** Where it goes among the server's models, and the file itself. */
  path: string;
  bytes: Uint8Array;
  /** Read back from those bytes, so that packs and views are made of exactly what the server gets. */
  model: Model;
  /** For each of its bones, the source bone that it moves with, or −1. */
  sourceBones: number[];
}

/** Rewrites a model as an `.fmmodel` that the server's own rules play as Blockbench plays the source. */
export function bakeModel(authored: Model, codecs: Codecs, settings: ModelSettings): Baked {
  const rules = bakingRules(settings);
  const source = withBacks(authored, new Paint(authored.textures, codecs));
  const textures = new BakedTextures(source.textures, codecs);
  const rig = restructure(source, authoredMotion(source, releaseOf(settings), rules), textures, rules);
  if (rules.placesByHeights) keepHeights(rig, source);
  const rewritten: Model = {
    ...source,
    bones: rig.bones,
    hitbox: source.hitbox && plainHitbox(source.hitbox, rig),
    textures: textures.textures,
    animations: keyedAnimations(rig.bones, rig.animations, rules),
  };

  const bytes = jsonBytes(modelJson(rewritten, codecs));
  const model = readBack(source.file, bytes, codecs);
  const sourceBones = model.bones.map(({ uuid }) => rig.sources.get(uuid) ?? -1);
  return { path: inFolder(folderOf(source.file), `${source.id}.fmmodel`), bytes, model, sourceBones };
}

/** Helper bones and keys can take a model past a limit that its source is well within. */
function readBack(file: string, bytes: Uint8Array, codecs: Codecs): Model {
  try {
    return readModel(file, bytes, codecs).model;
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    throw new FileRefused(
      'file-too-large',
      `Baking makes it too large. ${error.message}`,
      'Simplify it, or do not bake.',
    );
  }
}

/** Only its size counts. */
function plainHitbox({ uuid, cube, ...counts }: Hitbox, rig: Rig): Hitbox {
  return {
    ...counts,
    uuid: rig.claim(uuid),
    cube: cube && { ...cube, uuid: rig.claim(cube.uuid), rotation: ZERO, inflate: 0, faces: {} },
  };
}
