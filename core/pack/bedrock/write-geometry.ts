import { round } from '../../base/math/scalar';
import { isZero, perAxis, type Vec3, ZERO } from '../../base/math/vector';
import { BEDROCK_SIGNS } from '../../model/animation';
import { type DrawnFace, frameSize, uvIn } from '../../model/faces';
import { drawnBox, sizeOf } from '../../model/geometry';
import type { Bone, Cube, Locator, Model } from '../../model/model';
import { isHitboxName, isSeatName } from '../../model/names';
import { locatorsOf } from '../../server/effects/keys';
import { locatorShortNames } from '../particles/short-names';
import type { Atlas } from './atlas';
import type { Lean } from './lean';
import type { Coat } from './materials';
import { bedrockBoneNames, geometryId } from './names';

/** `coats` is indexed like the bones. */
export function geometryJson(
  model: Model,
  bounds: object,
  texture: Atlas,
  coats: readonly Coat[][],
  lean?: Lean,
): object {
  const names = bedrockBoneNames(model);
  const kept = keptBones(model.bones);
  const locators = locatorsByBone(model, kept);
  const bones = model.bones.flatMap((bone, index) => {
    if (!kept[index]) return [];
    const [own, ...others] = coats[index]!.map(({ bone: name, cubes }) => ({
      name,
      parent: names[index],
      pivot: point(bone.origin),
      cubes: cubes.map(({ cube, faces }) => cubeJson(cube, faces, model, texture)),
    }));
    const json = {
      name: names[index],
      parent: names[bone.parent] ?? lean?.bone,
      pivot: point(bone.origin),
      rotation: angles(bone.rotation),
      cubes: own?.cubes,
      locators: locators.has(index) ? Object.fromEntries(locators.get(index)!) : undefined,
    };
    return [json, ...others];
  });
  const description = {
    identifier: geometryId(model.id),
    texture_width: texture.width,
    texture_height: texture.height,
    ...bounds,
  };
  const above = lean ? [{ name: lean.bone, pivot: point(lean.pivot) }] : [];
  return { format_version: '1.21.0', 'minecraft:geometry': [{ description, bones: [...above, ...bones] }] };
}

const point = (value: Vec3): Vec3 => perAxis((axis) => round(value[axis] * BEDROCK_SIGNS.position[axis]));

function angles(value: Vec3): Vec3 | undefined {
  const flipped = perAxis((axis) => round(value[axis] * BEDROCK_SIGNS.rotation[axis]));
  return isZero(flipped) ? undefined : flipped;
}

/** Seats and hitboxes are left out, unless they carry a bone that is kept. */
function keptBones(bones: readonly Bone[]): boolean[] {
  const kept = bones.map(({ name }) => !isSeatName(name) && !isHitboxName(name));
  for (let index = bones.length - 1; index > 0; index--) if (kept[index]) kept[bones[index]!.parent] = true;
  return kept;
}

/** A locator in a bone that is left out moves to the nearest one that is kept. */
function locatorsByBone(model: Model, kept: readonly boolean[]): Map<number, [string, object][]> {
  const byBone = new Map<number, [string, object][]>();
  const names = locatorShortNames(model);
  for (const [name, locator] of locatorsOf(model)) {
    let home = locator.bone;
    while (!kept[home]) home = model.bones[home]!.parent;
    if (!byBone.has(home)) byBone.set(home, []);
    byBone.get(home)!.push([names.get(name)!, locatorJson(locator)]);
  }
  return byBone;
}

/** Bedrock refuses the object form without its `rotation`. */
function locatorJson({ position, rotation, ignoresInheritedScale }: Locator): object {
  if (!angles(rotation) && !ignoresInheritedScale) return point(position);
  return {
    offset: point(position),
    rotation: angles(rotation) ?? ZERO,
    ignore_inherited_scale: ignoresInheritedScale || undefined,
  };
}

/** Always per-face UV: box UV would bring removed faces back, and cannot point into an atlas. */
function cubeJson(cube: Cube, faces: readonly DrawnFace[], model: Model, texture: Atlas): object {
  const box = drawnBox(cube);
  const rotation = angles(cube.rotation);
  const uv: Record<string, object> = {};
  for (const face of faces) uv[face.side] = faceJson(face, model, texture);
  return {
    origin: point([box.to[0], box.from[1], box.from[2]]),
    size: sizeOf(box).map((extent) => round(extent)),
    pivot: rotation && point(cube.origin),
    rotation,
    uv,
  };
}

function faceJson(face: DrawnFace, model: Model, { corners }: Atlas): object {
  const source = model.textures[face.texture]!;
  const corner = corners.get(face.texture)!;
  const size = frameSize(source);
  const uv = uvIn(size[0], size[1], face.uv, source);
  // Bedrock starts the top and the bottom from the opposite corner.
  const from = face.side === 'up' || face.side === 'down' ? 2 : 0;
  const to = 2 - from;
  return {
    uv: [round(corner[0] + uv[from]), round(corner[1] + uv[from + 1]!)],
    uv_size: [round(uv[to]! - uv[from]), round(uv[to + 1]! - uv[from + 1]!)],
    uv_rotation: face.rotation || undefined,
  };
}
