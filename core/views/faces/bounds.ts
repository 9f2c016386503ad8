import { type Affine, transformPoint } from '../../base/math/affine';
import { AXES, cross, dot, subtract, type Vec3 } from '../../base/math/vector';
import type { Box } from '../../model/geometry';
import type { Quad } from './mesh';

/** For each bone with faces, the box in model space that holds them as posed. */
export function boneBounds(quads: readonly Quad[], pose: readonly Affine[]): Box[] {
  const boxes = new Map<number, Record<keyof Box, [number, number, number]>>();
  for (const { bone, corners } of quads) {
    if (!boxes.has(bone))
      boxes.set(bone, { from: [Infinity, Infinity, Infinity], to: [-Infinity, -Infinity, -Infinity] });
    const { from, to } = boxes.get(bone)!;
    for (const corner of corners) {
      const point = transformPoint(pose[bone]!, corner);
      for (const axis of AXES) {
        from[axis] = Math.min(from[axis], point[axis]);
        to[axis] = Math.max(to[axis], point[axis]);
      }
    }
  }
  return [...boxes.values()].filter(({ from, to }) => [...from, ...to].every(Number.isFinite));
}

/** The faces whose one side shows to a distant camera in this direction. */
export function facing(quads: readonly Quad[], pose: readonly Affine[], direction: Vec3): Quad[] {
  return quads.filter(({ bone, corners }) => {
    const [a, b, , d] = corners.map((corner) => transformPoint(pose[bone]!, corner));
    return dot(cross(subtract(d!, a!), subtract(b!, a!)), direction) > 0;
  });
}
