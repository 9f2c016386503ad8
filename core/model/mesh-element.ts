import { cross, length, subtract, type Vec3 } from '../base/math/vector';
import { isShownName } from './names';

/** One of Blockbench's meshes. The server cannot read it, so only the Blockbench view and compacting do. */
export interface MeshElement {
  name: string;
  uuid: string;
  /** Hidden meshes are still exported, as cubes are. */
  visible: boolean;
  exported: boolean;
  faces: MeshFace[];
}

export interface MeshFace {
  /** At least three, counter-clockwise from the front. They need not lie in one plane. */
  corners: MeshCorner[];
  /** An index into `textures`; absent when the face is untextured. */
  texture?: number;
}

export interface MeshCorner {
  /** After the mesh's own rotation, and before its bone's. */
  point: Vec3;
  /** In the texture's UV units, not clamped. */
  uv: readonly [u: number, v: number];
}

/** The meshes of a bone that players are meant to see. */
export function shownMeshes(bone: { name: string; exported: boolean; meshes?: MeshElement[] }): MeshElement[] {
  return bone.meshes && bone.exported && isShownName(bone.name) ? bone.meshes.filter(({ exported }) => exported) : [];
}

export type Triangle = readonly [MeshCorner, MeshCorner, MeshCorner];

/** A face as Blockbench draws it, less what has no area. */
export function trianglesOf({ corners }: MeshFace): Triangle[] {
  return corners
    .slice(2)
    .map((last, index): Triangle => [corners[0]!, corners[index + 1]!, last])
    .filter((triangle) => length(areaVector(triangle)) > 1e-7);
}

/** It points out of the front, and is twice as long as the area is large. */
export const areaVector = ([a, b, c]: Triangle): Vec3 => cross(subtract(b.point, a.point), subtract(c.point, a.point));
