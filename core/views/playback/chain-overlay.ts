import { placePoint, type Triple } from '../../animation/values';
import type { Affine } from '../../base/math/affine';
import { subtract, type Vec3, ZERO } from '../../base/math/vector';
import type { Chain } from '../../model/ik';
import type { Model } from '../../model/model';
import type { PosedChain } from './playback';

/** An IK chain where its bones are drawn. Whoever solves the chain writes the goal. */
export class ChainOverlay implements PosedChain {
  readonly name: string;
  readonly joints: readonly Triple[];
  readonly goal: Triple = [0, 0, 0];
  /** The target in its bone's space. */
  private readonly tip: Vec3;

  constructor(
    { bones }: Pick<Model, 'bones'>,
    private readonly chain: Chain,
  ) {
    this.name = chain.controller.node.name;
    this.joints = Array.from({ length: chain.bones.length + 1 }, () => [0, 0, 0]);
    this.tip = subtract(chain.target.position, bones[chain.target.bone]!.origin);
  }

  follow(pose: readonly Affine[]): void {
    const { bones, target } = this.chain;
    for (let i = 0; i < bones.length; i++) placePoint(this.joints[i]!, pose[bones[i]!]!, ZERO);
    placePoint(this.joints[bones.length]!, pose[target.bone]!, this.tip);
  }
}
