import { ZERO } from '../base/math/vector';
import type { Codecs, FoundFile, Host } from '../files/host';
import { fileWithoutPaths } from '../files/machine-paths';
import { folderOf, inFolder } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { withBacks } from '../model/backs';
import { withGlowLayers } from '../model/glow-layers';
import type { Hitbox, Model } from '../model/model';
import { Paint } from '../model/paint';
import { readModel } from '../model/read';
import { modelJson } from '../model/write';
import { releaseOf } from '../releases/releases';
import type { ModelSettings } from '../settings/settings';
import { copyEffects, type EffectCopies } from './effects/copies';
import { keepHeights } from './heights';
import { keyedAnimations } from './keys';
import { withBonesMerged } from './merge-bones';
import { withMeshesDrawn } from './meshes/meshes';
import { authoredMotion } from './motion';
import { restructure } from './restructure';
import type { Rig } from './rig';
import { bakingRules } from './rules';
import { bakedBefore, bakedWithoutPaths, stampedBytes } from './stamp';
import { BakedTextures } from './textures';

export interface Baked {
  /** Where it goes among the server's models, and the file itself. */
  path: string;
  bytes: Uint8Array;
  /** Read back from those bytes, so that packs and views are made of exactly what the server gets. */
  model: Model;
  /** For each of its bones, the source bone that it moves with, or −1. */
  sourceBones: number[];
  /** The copies of effects that its keys name, by project path. */
  effectFiles: EffectCopies['files'];
}

/** Rewrites a model, read from `file`, as an `.fmmodel` that the server's own rules play as Blockbench plays the source. */
export function bakeModel(authored: Model, file: Uint8Array, host: Host, settings: ModelSettings): Baked {
  const served = asServed(host);
  const { sources, effectFiles, ...made } =
    keep(authored, file, served, settings) ?? rewrite(authored, served, settings);
  const bytes = bakedWithoutPaths(made.bytes, host.codecs);
  const model = readBack(authored.file, bytes, host.codecs);
  const sourceBones = model.bones.map(({ uuid }, bone) => (sources ? (sources.get(uuid) ?? -1) : bone));
  return { path: inFolder(folderOf(authored.file), `${authored.id}.fmmodel`), bytes, model, sourceBones, effectFiles };
}

/** Copies are made of the effects as the server gets them, so that baking its folder again gives the same ones. */
function asServed({ files, codecs }: Host): Host {
  const read = (path: string): FoundFile | undefined => {
    const found = files.read(path);
    return found && { ...found, bytes: fileWithoutPaths(found, codecs) };
  };
  return { files: { read }, codecs };
}

interface Rewritten extends Pick<Baked, 'bytes' | 'effectFiles'> {
  sources?: Rig['sources'];
}

/** A model that was baked for these settings, and for its effects as they are now. */
function keep(model: Model, file: Uint8Array, host: Host, settings: ModelSettings): Rewritten | undefined {
  const bytes = bakedBefore(file, bakingRules(settings));
  if (!bytes) return undefined;
  const copies = copyEffects(model, host, settings);
  const javaKeysOf = ({ animations }: Pick<Model, 'animations'>): string =>
    JSON.stringify(animations.flatMap(({ particleKeys }) => particleKeys.map(({ forJava }) => forJava)));
  return javaKeysOf(copies) === javaKeysOf(model) ? { bytes, effectFiles: copies.files } : undefined;
}

function rewrite(authored: Model, host: Host, settings: ModelSettings): Rewritten {
  const [{ codecs }, release, rules] = [host, releaseOf(settings), bakingRules(settings)];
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
  const { animations, files } = copyEffects(rewritten, host, settings);
  const bytes = stampedBytes(modelJson({ ...rewritten, animations }, codecs), rules);
  return { bytes, sources: rig.sources, effectFiles: files };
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
