import { clamp } from '../base/math/scalar';
import { remembered } from '../base/remember';
import { type Bone, type Cube, type Face, type Model, type Side, SIDES, type Texture, type UvRect } from './model';
import { isShownName } from './names';
import { atOrAbove } from './tree';

export interface DrawnFace extends Face {
  side: Side;
  texture: number;
}

/** The faces of a cube that go into a pack: those with a texture that can be read. */
export function drawnFaces(cube: Cube, textures: readonly Texture[]): DrawnFace[] {
  const drawn: DrawnFace[] = [];
  for (const side of SIDES) {
    const face = cube.faces[side];
    if (face?.texture !== undefined && textures[face.texture]?.image) {
      drawn.push({ side, uv: face.uv, rotation: face.rotation, texture: face.texture });
    }
  }
  return drawn;
}

export const exportedCubes = (bone: Bone): Cube[] => (bone.exported ? bone.cubes.filter((cube) => cube.exported) : []);

/** The cubes of a bone that players are meant to see. */
export const shownCubes = (bone: Bone): Cube[] => (isShownName(bone.name) ? exportedCubes(bone) : []);

/** For each bone, whether it or one below it has cubes that players are meant to see. */
export function carriersOfCubes(model: Model): boolean[] {
  const shows = model.bones.map((bone) => shownCubes(bone).length > 0);
  return atOrAbove(model, shows);
}

/** Whether the server moves an entity for this bone. It does even when the pack leaves all the cubes out. */
export const isShownBone = (bone: Bone): boolean => bone.cubes.length > 0 && isShownName(bone.name);

export const hasTexture = (model: Model): boolean => model.textures.some((texture) => texture.image);

/** The indices of the readable textures that players get to see, in order. */
export const usedTextures = remembered(({ bones, textures }: Model): readonly number[] => {
  const unused = new Set(textures.flatMap(({ image }, index) => (image ? index : [])));
  const readable = [...unused];
  for (const bone of bones) {
    // The first cube mostly settles it.
    if (unused.size === 0) break;
    for (const { faces } of shownCubes(bone)) for (const side of SIDES) unused.delete(faces[side]?.texture ?? -1);
  }
  return readable.filter((index) => !unused.has(index));
});

/** A UV clamped to its texture, in units of which the texture (or one frame of it) is `width` by `height`. */
export function uvIn(width: number, height: number, uv: UvRect, { uvWidth, uvHeight }: Texture): UvRect {
  return [
    (clamp(uv[0], 0, uvWidth) * width) / uvWidth,
    (clamp(uv[1], 0, uvHeight) * height) / uvHeight,
    (clamp(uv[2], 0, uvWidth) * width) / uvWidth,
    (clamp(uv[3], 0, uvHeight) * height) / uvHeight,
  ];
}

/** The size in pixels of a readable texture, or of one frame of a flipbook. */
export function frameSize({ image, flipbook }: Texture): [width: number, height: number] {
  return [image!.width, image!.height / (flipbook?.frameCount ?? 1)];
}
