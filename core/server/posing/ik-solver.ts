import { Euler } from 'three/src/math/Euler.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { type BoneValues, setTriple } from '../../animation/values';
import { reachFor } from '../../base/math/fabrik';
import { RADIANS_PER_DEGREE } from '../../base/math/scalar';
import { subtract, type Vec3 } from '../../base/math/vector';
import { boneCentre } from '../../model/geometry';
import type { Chain } from '../../model/ik';
import type { Model } from '../../model/model';

const MOST_ROUNDS = 10;
/** A thousandth of a block, in pixels. */
const TOLERANCE = 0.016;
const OPPOSITE = -1 + 1e-6;

/** Replaces the rotation of each bone of the chain. `offset` is the null object's frame, in Blockbench's axes. */
export type SolveChain = (offset: Vec3, values: readonly BoneValues[]) => void;

/** The server's FABRIK. It works on a straight stand-in for the chain, whose joints are not the bones' pivots. */
export function createChainSolver({ bones }: Pick<Model, 'bones'>, chain: Chain): SolveChain {
  const anchorOf = (bone: number): Vector3 => new Vector3(...subtract(boneCentre(bones[bone]!), bones[bone]!.origin));
  const effector = chain.target.kind === 'bone' ? anchorOf(chain.target.bone) : new Vector3(...chain.target.position);
  const joints = [...chain.bones.map(anchorOf), effector.clone()];
  const base = joints[0]!.clone();
  const lengths = segmentLengths(joints);
  const totalLength = lengths.reduce((sum, length) => sum + length);
  const restDirection =
    effector.distanceTo(base) > TOLERANCE ? effector.clone().sub(base).normalize() : new Vector3(0, 0, 1);

  const goal = new Vector3();
  const direction = new Vector3();
  const turn = new Quaternion();
  const previousTurn = new Quaternion();
  const localTurn = new Quaternion();
  const angles = new Euler();

  function layAlong(line: Vector3): void {
    joints[0]!.copy(base);
    for (let i = 0; i < lengths.length; i++) joints[i + 1]!.copy(joints[i]!).addScaledVector(line, lengths[i]!);
  }

  function solveJoints(): void {
    if (goal.distanceTo(base) > totalLength) return layAlong(direction.subVectors(goal, base).normalize());
    layAlong(restDirection);
    for (let round = 0; round < MOST_ROUNDS && joints[lengths.length]!.distanceTo(goal) >= TOLERANCE; round++) {
      reachFor(goal, joints, lengths);
    }
  }

  return (offset, values) => {
    // The server leaves X in the sign of its frames, which is the opposite of its anchors'.
    goal.set(effector.x - offset[0], effector.y + offset[1], effector.z + offset[2]);
    solveJoints();
    for (let i = 0; i < chain.bones.length; i++) {
      const bone = chain.bones[i]!;
      shortestTurn(turn, restDirection, direction.subVectors(joints[i + 1]!, joints[i]!).normalize());
      if (i > 0 && bones[bone]!.parent === chain.bones[i - 1]) localTurn.copy(previousTurn).invert().multiply(turn);
      else localTurn.copy(turn);
      previousTurn.copy(turn);
      const { x, y, z } = angles.setFromQuaternion(localTurn, 'XYZ');
      setTriple(values[bone]!.rotation, x / RADIANS_PER_DEGREE, -y / RADIANS_PER_DEGREE, z / RADIANS_PER_DEGREE);
    }
  };
}

function segmentLengths(joints: readonly Vector3[]): number[] {
  const lengths = joints.slice(1).map((joint, i) => joint.distanceTo(joints[i]!));
  const span = joints.at(-1)!.distanceTo(joints[0]!);
  const degenerate = lengths.some((length) => length < TOLERANCE) && span > TOLERANCE;
  return degenerate ? lengths.map(() => span / lengths.length) : lengths;
}

function shortestTurn(out: Quaternion, from: Vector3, to: Vector3): void {
  if (from.dot(to) >= OPPOSITE) out.setFromUnitVectors(from, to);
  else if (from.x !== 0 || from.y !== 0) out.set(from.y, -from.x, 0, 0).normalize();
  else out.set(0, from.z, -from.y, 0).normalize();
}
