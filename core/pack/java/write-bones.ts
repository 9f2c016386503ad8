import { round } from '../../base/math/scalar';
import { AXES } from '../../base/math/vector';
import { remembered } from '../../base/remember';
import { paddedUvScale } from '../../files/png/pad';
import { type DrawnFace, drawnFaces, frameSize, uvIn } from '../../model/faces';
import type { Cube, Model, Texture } from '../../model/model';
import { clean, isHitboxName } from '../../model/names';
import type { Paint } from '../../model/paint';
import { jsonBytes, type PackFiles, packFiles, resourceId, resourcePath } from '../layout';
import type { BoneElement } from './elements';
import { GLOWING, glowNames } from './glow';
import { textureId } from './write-textures';

export interface WrittenModels {
  files: PackFiles;
  /** The resource ids of the textures that the models use. */
  textureIds: string[];
}

/** Places a bone on an armour stand's head, for clients that the server cannot send item displays. */
const ARMOUR_STAND_DISPLAY = { head: { translation: [0, -6.4, 0], scale: [4, 4, 4] } };
const WHITE_TINT = { type: 'minecraft:custom_model_data', index: 0, default: 0xffffff };

/** The definition of an item that the server can colour. */
export const tintedItem = (id: string): object => ({
  model: { type: 'minecraft:model', model: id, tints: [WHITE_TINT] },
});

/** An item model and its definition for each bone with cubes. `elements` is indexed like the bones. */
export function writeBones(model: Model, elements: readonly BoneElement[][], paint: Paint): WrittenModels {
  const glows = glowNames(model);
  const files = packFiles();
  const textureIds = new Set<string>();
  model.bones.forEach((bone, index) => {
    if (bone.cubes.length === 0 || bone.name === 'tag_name' || isHitboxName(bone.name)) return;
    const id = resourceId(`${model.id}/${clean(bone.name)}`);
    const cubes = elements[index]!.filter(({ fits }) => fits).map(({ cube }) => cube);
    const json = boneModel(model, cubes, paint, glows);
    for (const texture of Object.values(json.textures)) textureIds.add(texture);
    files[resourcePath('models', id)] = jsonBytes(json);
    files[resourcePath('items', id)] = jsonBytes(tintedItem(id));
  });
  return { files, textureIds: [...textureIds] };
}

function boneModel(
  model: Model,
  cubes: Cube[],
  paint: Paint,
  glows: ReadonlyMap<Texture, string>,
): { textures: Record<string, string>; elements: object[]; display: object } {
  const textures: Record<string, string> = {};
  const elements: object[] = [];
  const add = (cube: Cube, drawn: DrawnFace[], isGlow: boolean): void => {
    const faces: Record<string, object> = {};
    for (const face of drawn) {
      const texture = model.textures[face.texture]!;
      const key = isGlow ? `${face.texture}_glow` : `${face.texture}`;
      textures[key] ??= textureId(model, isGlow ? { packName: glows.get(texture)! } : texture);
      faces[face.side] = faceJson(face, texture, key);
    }
    const light = isGlow ? GLOWING : lightJson(cube);
    if (drawn.length > 0)
      elements.push({ from: cube.from, to: cube.to, rotation: rotationJson(cube), ...light, faces });
  };
  for (const cube of cubes) {
    const drawn = drawnFaces(cube, model.textures);
    add(cube, drawn, false);
    if (glows.size > 0)
      add(
        cube,
        drawn.filter((face) => paint.glows(face)),
        true,
      );
  }

  // The client logs every model that has no particle texture.
  const anyTexture = model.textures.find((texture) => texture.image);
  if (anyTexture) textures.particle = Object.values(textures)[0] ?? textureId(model, anyTexture);
  return { textures, elements, display: ARMOUR_STAND_DISPLAY };
}

const roundUv = (value: number): number => round(value, 5);

/** Clients from 26.3 read the override, and older ones `shade`. */
export function lightJson({ lightEmission, unshaded }: Cube): object {
  return { light_emission: lightEmission, ...(unshaded && { shade: false, shade_direction_override: 'up' }) };
}

/** How much of a sprite's 16 units its picture takes, once it is padded. */
const spriteSize = remembered((texture: Texture) => {
  const [across, down] = paddedUvScale(...frameSize(texture));
  return { across: 16 * across, down: 16 * down };
});

function faceJson(face: DrawnFace, texture: Texture, key: string): object {
  const { across, down } = spriteSize(texture);
  const uv = uvIn(across, down, face.uv, texture);
  return {
    uv: [roundUv(uv[0]), roundUv(uv[1]), roundUv(uv[2]), roundUv(uv[3])],
    texture: `#${key}`,
    tintindex: 0,
    rotation: face.rotation || undefined,
  };
}

export function rotationJson({ rotation, origin }: Cube): object | undefined {
  const turned = AXES.filter((axis) => rotation[axis] !== 0);
  if (turned.length === 0) return undefined;
  if (turned.length === 1) return { angle: rotation[turned[0]!], axis: 'xyz'[turned[0]!], origin };
  return { x: rotation[0], y: rotation[1], z: rotation[2], origin };
}
