import { Skeleton } from '../../animation/skeleton';
import { setTriple } from '../../animation/values';
import { type Affine, identity } from '../../base/math/affine';
import type { Axis } from '../../base/math/vector';
import { findBlockbenchChains } from '../../blockbench/ik';
import { BlockbenchPoser } from '../../blockbench/poser';
import { type Animation, type Channel, durationInTicks, TICKS_PER_SECOND } from '../../model/animation';
import type { Playing, Trace } from '../../server/trace';
import type { Preview } from '../preview';
import { animationAt, animationNamed } from './animations';
import { ChainOverlay } from './chain-overlay';
import type { Playback, PlayRequest } from './playback';
import { standPose } from './stance';

/** What the author saw. In a scenario, that is the base and the action that the server has chosen, added up. */
export class BlockbenchPlayback implements Playback {
  readonly view = 'blockbench';
  readonly pose: readonly Affine[];
  readonly nameTags = [];
  readonly seats = [];
  readonly chains: readonly ChainOverlay[];
  visible = true;
  /** The operations of Molang and IK in the last `seek`. */
  work = 0;
  private readonly atRest: Skeleton;
  private readonly alone?: BlockbenchPoser;
  /** By the served animation that each stands for. One animation can be in both layers, at two times. */
  private readonly posers = {
    base: new Map<Animation | undefined, BlockbenchPoser>(),
    action: new Map<Animation | undefined, BlockbenchPoser>(),
  };
  private shown: Skeleton;

  constructor(
    { source }: Preview,
    private readonly trace: Trace,
    private readonly playRequest: PlayRequest,
    seed: number,
  ) {
    this.pose = source.bones.map(identity);
    this.chains = findBlockbenchChains(source).map((chain) => new ChainOverlay(source, chain));
    this.shown = this.atRest = new Skeleton(source.bones);
    if (playRequest.kind === 'animation') {
      const animation = animationAt(source, playRequest.index);
      this.alone = animation && new BlockbenchPoser(source, animation, seed);
      if (!trace.at(0).action) return;
    }
    for (let tick = 0; tick < (this.alone ? 1 : trace.length); tick++) {
      for (const layer of this.alone ? (['base'] as const) : (['base', 'action'] as const)) {
        const served = trace.at(tick)[layer]?.animation;
        if (!served || this.posers[layer].has(served)) continue;
        const animation = animationNamed(source, served.name);
        if (animation) this.posers[layer].set(served, new BlockbenchPoser(source, animation, seed));
      }
    }
  }

  seek(tick: number): void {
    const shown = this.trace.at(Math.floor(tick));
    const base = this.posers.base.get(shown.base?.animation);
    const top = this.alone ?? this.posers.action.get(shown.action?.animation);
    const poser = top ?? base;
    if (top) {
      base?.sampleKeys(secondsOf(shown.base!, base.animation, tick));
      top.seek(
        this.alone ? this.secondsAlone(tick, top.animation) : secondsOf(shown.action!, top.animation, tick),
        base,
      );
    } else base?.seek(secondsOf(shown.base!, base.animation, tick));
    this.work = poser?.work ?? 0;
    this.shown = poser ?? this.atRest;
    this.visible = !shown.removed;
    for (let bone = 0; bone < this.pose.length; bone++) standPose(this.pose[bone]!, this.shown.pose[bone]!, shown);
    for (let i = 0; i < this.chains.length; i++) {
      const chain = this.chains[i]!;
      const goal = poser?.solvers[i]!.goal;
      const tip = chain.joints[chain.joints.length - 1]!;
      chain.follow(this.pose);
      setTriple(chain.goal, goal?.x ?? tip[0], goal?.y ?? tip[1], goal?.z ?? tip[2]);
    }
  }

  channelValue(bone: number, channel: Channel, axis: Axis): number {
    return this.shown.values[bone]![channel][axis];
  }

  private secondsAlone(tick: number, animation: Animation): number {
    const { playRequest } = this;
    const duration = durationInTicks(animation);
    // Left to itself, the poser follows the animation's loop mode.
    if (duration === 0 || (playRequest.kind === 'animation' && !playRequest.looping)) return tick / TICKS_PER_SECOND;
    return Math.min((tick % (this.trace.length || duration)) / TICKS_PER_SECOND, animation.length);
  }
}

/** While the server holds a last frame, Blockbench shows the very end. */
function secondsOf({ frame, advanced }: Playing, animation: Animation, tick: number): number {
  if (durationInTicks(animation) === 0) return tick / TICKS_PER_SECOND;
  return Math.min((frame + (advanced ? tick % 1 : 1)) / TICKS_PER_SECOND, animation.length);
}
