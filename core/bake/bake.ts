import { ZERO } from '../base/math/vector';
import type { Codecs } from '../files/host';
import { folderOf, inFolder } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { withBacks } from '../model/backs';
import { withGlowLayers } from '../model/glow-layers';
import type { Hitbox, Model } from '../model/model';
import { Paint } from '../model/paint';
import { readModel } from '../model/read';
import { modelJson } from '../model/write';
import { releaseOf } from '../releases/releases';
import type { Release } from '../server/release';
import type { ModelSettings } from '../settings/settings';
import { keepHeights } from './heights';
import { keyedAnimations } from './keys';
import { withBonesMerged } from './merge-bones';
import { withMeshesDrawn } from './meshes/meshes';
import { authoredMotion } from './motion';
import { restructure } from './restructure';
import type { Rig } from './rig';
import { type BakingRules, bakingRules } from './rules';
import { bakedBefore, stampedBytes } from './stamp';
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

/** Rewrites a model, read from `file`, as an `.fmmodel` that the server's own rules play as Blockbench plays the source. */
export function bakeModel(authored: Model, file: Uint8Array, codecs: Codecs, settings: ModelSettings): Baked {
  const rules = bakingRules(settings);
  const unchanged = bakedBefore(file, rules);
  const { bytes, sources } = unchanged ? { bytes: unchanged } : rewrite(authored, codecs, releaseOf(settings), rules);
  const model = readBack(authored.file, bytes, codecs);
  const sourceBones = model.bones.map(({ uuid }, bone) => (sources ? (sources.get(uuid) ?? -1) : bone));
  return { path: inFolder(folderOf(authored.file), `${authored.id}.fmmodel`), bytes, model, sourceBones };
}

interface Rewritten {
  bytes: Uint8Array;
  sources?: Rig['sources'];
}

function rewrite(authored: Model, codecs: Codecs, release: Release, rules: BakingRules): Rewritten {
  const inCubes = rules.compact ? withMeshesDrawn(authored, codecs) : authored;
  const paint = new Paint(inCubes.textures, codecs);
  const source = withGlowLayers(withBacks(inCubes, paint), paint);
  const textures = new BakedTextures(source.textures, codecs);
  const motion = authoredMotion(source, release, rules);
  const merged = rules.compact ? withBonesMerged(source, motion, rules.keepBones ?? []) : source;
  const rig = restructure(merged, motion, textures, rules, release);
  if (rules.placesByHeights) keepHeights(rig, source);
  const rewritten: Model = {
    ...source,
    bones: rig.bones,
    hitbox: source.hitbox && plainHitbox(source.hitbox, rig),
    textures: textures.textures,
    animations: keyedAnimations(rig.bones, rig.animations, rules),
  };
  return { bytes: stampedBytes(modelJson(rewritten, codecs), rules), sources: rig.sources };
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
