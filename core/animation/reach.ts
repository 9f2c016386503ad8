import { distance, length, perAxis, subtract } from '../base/math/vector';
import { shownCubes } from '../model/faces';
import { drawnBox } from '../model/geometry';
import type { Bone, Cube } from '../model/model';
import type { AnimationFrames } from './frames';

export interface Reach {
  /** How far from its pivot anything that the bone carries can get, in its own unscaled pixels. */
  radius: number;
  /** The most that the animations scale it by; at least 1. */
  growth: number;
}

/** How far each bone's own cubes reach from its pivot. */
export function cubeRadii(bones: readonly Bone[]): number[] {
  return bones.map((bone) =>
    shownCubes(bone).reduce((most, cube) => Math.max(most, distance(cube.origin, bone.origin) + radiusOf(cube)), 0),
  );
}

/** A bound for each bone that holds however the bones below it are turned. `ownRadii` are what each carries itself. */
export function reachOf(
  bones: readonly Bone[],
  ownRadii: readonly number[],
  animations: readonly AnimationFrames[],
): Reach[] {
  const travel = bones.map(() => 0);
  const reach = ownRadii.map((radius) => ({ radius, growth: 1 }));
  for (const { bones: frames, duration } of animations) {
    for (const [index, { position, scale }] of frames) {
      if (position) travel[index] = Math.max(travel[index]!, farthestFrame(position, duration));
      for (let at = 0; scale && at < scale.length; at++)
        reach[index]!.growth = Math.max(reach[index]!.growth, Math.abs(scale[at]!));
    }
  }
  for (let index = bones.length - 1; index > 0; index--) {
    const { origin, parent } = bones[index]!;
    const { radius, growth } = reach[index]!;
    const fromParent = distance(origin, bones[parent]!.origin) + travel[index]! + growth * radius;
    if (radius > 0) reach[parent]!.radius = Math.max(reach[parent]!.radius, fromParent);
  }
  return reach;
}

export function farthestFrame(position: Float64Array, duration: number): number {
  let squared = 0;
  for (let at = 0; at < 3 * duration; at += 3)
    squared = Math.max(squared, position[at]! ** 2 + position[at + 1]! ** 2 + position[at + 2]! ** 2);
  return Math.sqrt(squared);
}

function radiusOf(cube: Cube): number {
  const box = drawnBox(cube);
  const from = subtract(box.from, cube.origin);
  const to = subtract(box.to, cube.origin);
  return length(perAxis((axis) => Math.max(Math.abs(from[axis]), Math.abs(to[axis]))));
}
