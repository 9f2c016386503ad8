import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import type { Skeleton } from '../animation/skeleton';
import { setTriple } from '../animation/values';
import type { Affine } from '../base/math/affine';
import { reachFor } from '../base/math/fabrik';
import { subtract, type Vec3, ZERO } from '../base/math/vector';
import { bonesDownTo, type Chain, ikControllers, ikTargets } from '../model/ik';
import type { Model } from '../model/model';
import { anglesOfTurn, turnOfMatrix } from './turns';

const MOST_ROUNDS = 20;
// In pixels.
const NEAR_ENOUGH = 1;
const STALLED = 0.01;

/** The chains that Blockbench solves, in its order. One without a source starts below the null object's parent. */
export function findBlockbenchChains(model: Pick<Model, 'bones'>): Chain[] {
  const targets = ikTargets(model);
  return ikControllers(model).flatMap((controller) => {
    const target = targets.get(controller.node.ikTarget);
    const source = targets.get(controller.node.ikSource);
    if (!target) return [];
    const bones = source
      ? bonesDownTo(model, source.bone, target)
      : bonesDownTo(model, controller.bone, target).slice(1);
    return bones.length > 0 ? [{ controller, bones, target }] : [];
  });
}

const turn = new Quaternion();
const lockedTurn = new Quaternion();
const direction = new Vector3();

/** Blockbench's FABRIK, for one chain of a posed skeleton. */
export class ChainSolver {
  /** In model space, after `solve`. */
  readonly goal = new Vector3();
  private readonly joints: Vector3[];
  private readonly best: Vector3[];
  private readonly lengths: number[];
  private readonly restDirections: Vector3[];
  /** The null object, from its parent's pivot. */
  private readonly handle: Vec3;
  /** Bones are depth first, so those that the chain moves run from its base up to this one. */
  private readonly firstUnmoved: number;

  constructor(
    readonly chain: Chain,
    private readonly skeleton: Skeleton,
  ) {
    const points = [...chain.bones.map((bone) => skeleton.bones[bone]!.origin), chain.target.position];
    this.joints = points.map(() => new Vector3());
    this.best = points.map(() => new Vector3());
    this.lengths = chain.bones.map(() => 0);
    this.restDirections = chain.bones.map((_, i) => new Vector3(...subtract(points[i + 1]!, points[i]!)).normalize());
    this.handle = subtract(chain.controller.node.position, skeleton.bones[chain.controller.bone]!.origin);
    const base = chain.bones[0]!;
    this.firstUnmoved = base + 1;
    while ((skeleton.bones[this.firstUnmoved]?.parent ?? -1) >= base) this.firstUnmoved++;
  }

  /** `offset` is the null object's animated position. The skeleton must be in place, and is left so. */
  solve(offset: Vec3): void {
    const { skeleton, chain } = this;
    const { target, controller } = chain;
    const locks = controller.node.locksTargetRotation && target.kind === 'bone';
    if (locks) turnOfMatrix(lockedTurn, skeleton.pose[target.bone]!);
    this.straighten(offset);
    this.reach();
    for (let i = 0; i < chain.bones.length; i++) this.aim(i);
    if (locks) {
      turnOfMatrix(turn, skeleton.pose[chain.bones.at(-1)!]!).invert().multiply(lockedTurn);
      anglesOfTurn(skeleton.values[target.bone]!.rotation, skeleton.bones[target.bone]!.rotation, turn);
    }
    for (let bone = chain.bones[0]!; bone < this.firstUnmoved; bone++) skeleton.place(bone);
  }

  /** The tip starts at the null object's own rest position, not the target's. */
  private straighten(offset: Vec3): void {
    const { skeleton, joints, lengths } = this;
    const { bones, controller } = this.chain;
    for (let i = 0; i < bones.length; i++) {
      setTriple(skeleton.values[bones[i]!]!.rotation, 0, 0, 0);
      skeleton.place(bones[i]!);
      pivotOf(joints[i]!, skeleton.pose[bones[i]!]!);
    }
    this.placeHandle(joints[bones.length]!, skeleton.pose[controller.bone]!, ZERO);
    this.placeHandle(this.goal, skeleton.pose[controller.bone]!, offset);
    for (let i = 0; i < lengths.length; i++) lengths[i] = joints[i]!.distanceTo(joints[i + 1]!);
  }

  /** It follows its parent's position and rotation, but not its scale. */
  private placeHandle(out: Vector3, parent: Readonly<Affine>, offset: Vec3): void {
    const { handle } = this;
    out.set(handle[0] + offset[0], handle[1] + offset[1], handle[2] + offset[2]);
    out.applyQuaternion(turnOfMatrix(turn, parent)).add(pivotOf(direction, parent));
  }

  private reach(): void {
    const { goal, joints, best, lengths } = this;
    let least = Infinity;
    let previous = Infinity;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      reachFor(goal, joints, lengths);
      const miss = joints[lengths.length]!.distanceTo(goal);
      if (miss < least) {
        least = miss;
        for (let i = 0; i < joints.length; i++) best[i]!.copy(joints[i]!);
        if (miss <= NEAR_ENOUGH) return;
      } else if (Math.abs(miss - previous) < STALLED) return;
      previous = miss;
    }
  }

  private aim(link: number): void {
    const { skeleton, best } = this;
    const bone = this.chain.bones[link]!;
    skeleton.place(bone);
    direction.subVectors(best[link + 1]!, best[link]!);
    direction.applyQuaternion(turnOfMatrix(turn, skeleton.pose[bone]!).invert()).normalize();
    anglesOfTurn(skeleton.values[bone]!.rotation, ZERO, turn.setFromUnitVectors(this.restDirections[link]!, direction));
    skeleton.place(bone);
  }
}

const pivotOf = (out: Vector3, m: Readonly<Affine>): Vector3 => out.set(m[3], m[7], m[11]);
