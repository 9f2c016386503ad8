import { Vector3 } from 'three/src/math/Vector3.js';

const base = new Vector3();

/**
 * One round of FABRIK, without constraints: from the tip to the base, then back, so that the base stays where it is.
 * `lengths[i]` is the distance to keep between joint i and the next.
 */
export function reachFor(goal: Vector3, joints: readonly Vector3[], lengths: readonly number[]): void {
  base.copy(joints[0]!);
  joints[lengths.length]!.copy(goal);
  for (let i = lengths.length - 1; i >= 0; i--) keepDistance(joints[i]!, joints[i + 1]!, lengths[i]!);
  joints[0]!.copy(base);
  for (let i = 0; i < lengths.length; i++) keepDistance(joints[i + 1]!, joints[i]!, lengths[i]!);
}

function keepDistance(moved: Vector3, fixed: Vector3, distance: number): void {
  moved.sub(fixed).setLength(distance).add(fixed);
}
