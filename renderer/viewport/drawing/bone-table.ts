import { DataTexture, FloatType, RGBAFormat, type Vector3 } from 'three';
import { type Affine, IDENTITY } from '#core/base/math/affine';

const BONES_PER_ROW = 64;
/** Three rows of the matrix, then the tint. */
const FLOATS_PER_BONE = 16;

/** Red, green and blue from 0 to 1, and how much of that colour to mix in. */
export type Tint = readonly [red: number, green: number, blue: number, amount: number];

/** Lets a vertex shader read the table that is bound to `bones`. */
export const BONE_TABLE_GLSL = /* glsl */ `
  uniform highp sampler2D bones;
  vec4 boneTexel(float bone, int part) {
    int index = int(bone + 0.5);
    return texelFetch(bones, ivec2((index % ${BONES_PER_ROW}) * 4 + part, index / ${BONES_PER_ROW}), 0);
  }
  mat4 boneMatrix(float bone) {
    return transpose(mat4(boneTexel(bone, 0), boneTexel(bone, 1), boneTexel(bone, 2), vec4(0, 0, 0, 1)));
  }
  vec4 boneTint(float bone) { return boneTexel(bone, 3); }
`;

/** Every bone's matrix and tint in one texture, so that a whole model takes one draw call for each image. */
export class BoneTable {
  readonly texture: DataTexture;
  readonly #floats: Float32Array;

  constructor(readonly count: number) {
    const rows = Math.max(1, Math.ceil(count / BONES_PER_ROW));
    this.#floats = new Float32Array(rows * BONES_PER_ROW * FLOATS_PER_BONE);
    this.texture = new DataTexture(this.#floats, BONES_PER_ROW * 4, rows, RGBAFormat, FloatType);
    for (let bone = 0; bone < count; bone++) this.setMatrix(bone, IDENTITY);
  }

  setPose(pose: readonly Readonly<Affine>[]): void {
    for (let bone = Math.min(pose.length, this.count) - 1; bone >= 0; bone--) this.setMatrix(bone, pose[bone]!);
  }

  setMatrix(bone: number, matrix: Readonly<Affine>): void {
    this.#floats.set(matrix, bone * FLOATS_PER_BONE);
    this.texture.needsUpdate = true;
  }

  /** Moves a point from a bone's space to the model's. */
  place(point: Vector3, bone: number): Vector3 {
    const m = this.#floats;
    const at = bone * FLOATS_PER_BONE;
    const { x, y, z } = point;
    point.x = m[at]! * x + m[at + 1]! * y + m[at + 2]! * z + m[at + 3]!;
    point.y = m[at + 4]! * x + m[at + 5]! * y + m[at + 6]! * z + m[at + 7]!;
    point.z = m[at + 8]! * x + m[at + 9]! * y + m[at + 10]! * z + m[at + 11]!;
    return point;
  }

  setTint(bone: number, tint: Tint): void {
    this.#floats.set(tint, bone * FLOATS_PER_BONE + 12);
    this.texture.needsUpdate = true;
  }
}
