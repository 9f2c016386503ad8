import { type Affine, transformPoint } from '../../base/math/affine';
import { cross, length, scaled, subtract, type Vec3 } from '../../base/math/vector';
import { type Box, cornerOf, SIDE_CORNERS } from '../../model/geometry';
import type { Side, UvRect } from '../../model/model';
import type { Sequence } from './sequence';
import type { Strip } from './strip';

/** What one view draws of a model. It is plain data, so it is tested without a GPU. */
export interface Mesh {
  quads: Quad[];
  textures: MeshTexture[];
}

/** From the top left of the image, or of one frame of a flipbook, as fractions of its size. */
export type Uv = readonly [u: number, v: number];

export interface Quad {
  /** An index into the view's pose. */
  bone: number;
  /** In pixels, in the bone's space. Clockwise when seen from the side that shows. */
  corners: Vec3[];
  /** Its last corner is then there twice, and its UVs need not be square to the image. */
  isTriangle?: true;
  /** One for each corner. */
  uvs: Uv[];
  /** The direction by which the view lights it. */
  normal: Vec3;
  /** An index into `textures`. */
  texture: number;
  /** How much of daylight it keeps in the dark, from 0 to 1. */
  glow?: number;
  /** Lit as if it faced up. */
  unshaded?: boolean;
}

export interface MeshTexture {
  /** Absent when the image is missing, so that a placeholder shows. */
  png?: Uint8Array;
  /** In place of an image: one colour, from 0 to 255. */
  colour?: readonly [red: number, green: number, blue: number];
  strip?: Strip;
  /** In place of a strip. `png` is then its first image. */
  sequence?: Sequence;
  /** What a texel's alpha does, where that is not the view's own rule. With `glow`, the lower the brighter. */
  alpha?: 'tested' | 'blended' | 'glow';
  /** Hides its faces from behind, even in a view that shows both sides. */
  oneSided?: boolean;
}

/** One face of a box, as all three formats describe it once their signs and units are undone. */
export interface BoxFace {
  side: Side;
  /** As fractions of the image. */
  uv: UvRect;
  /** Clockwise: 0, 90, 180 or 270. */
  rotation: number;
  texture: number;
}

/** The quads of a box's faces. One with no area, such as the edge of a flat cube, draws nothing and is left out. */
export function boxQuads(bone: number, box: Box, toBone: Readonly<Affine>, faces: readonly BoxFace[]): Quad[] {
  return faces.flatMap((face) => {
    const corners = SIDE_CORNERS[face.side].map((corner) => transformPoint(toBone, cornerOf(box, corner)));
    const across = cross(subtract(corners[3]!, corners[0]!), subtract(corners[1]!, corners[0]!));
    const area = length(across);
    if (!(area > 1e-9)) return [];
    return { bone, corners, uvs: cornerUvs(face), normal: scaled(across, 1 / area), texture: face.texture };
  });
}

/** Turns a rectangle in UV units into fractions of the image. */
export function uvFractions([u1, v1, u2, v2]: UvRect, width: number, height: number): UvRect {
  return [u1 / width, v1 / height, u2 / width, v2 / height];
}

function cornerUvs({ uv: [u1, v1, u2, v2], rotation }: BoxFace): Uv[] {
  const unturned: Uv[] = [
    [u1, v1],
    [u2, v1],
    [u2, v2],
    [u1, v2],
  ];
  const turns = Math.round(rotation / 90);
  return unturned.map((_, corner) => unturned[(corner - turns) & 3]!);
}
