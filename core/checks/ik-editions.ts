import type { AnimationFrames } from '../animation/frames';
import { loadFrame, restValues } from '../animation/values';
import { AXES } from '../base/math/vector';
import { BlockbenchPoser } from '../blockbench/poser';
import { TICKS_PER_SECOND } from '../model/animation';
import type { Model, NullObject } from '../model/model';

/** In degrees. */
const VISIBLE_TURN = 0.5;
/** A long animation is looked at in this many moments, evenly spread. */
const MOST_MOMENTS = 40;

/** The null objects that turn a bone in Blockbench. No frame holds that turn, so Bedrock never shows it. */
export function controllersThatTurn(model: Model, frames: AnimationFrames): Set<NullObject> {
  const poser = new BlockbenchPoser(model, frames.animation);
  const turning = new Set<NullObject>();
  const keyed = restValues();
  const step = Math.ceil(frames.duration / MOST_MOMENTS);
  for (let tick = 0; tick < frames.duration && turning.size < poser.solvers.length; tick += step) {
    poser.seek(tick / TICKS_PER_SECOND);
    const isTurned = (bone: number): boolean => {
      loadFrame(keyed, frames.bones.get(bone), tick);
      return AXES.some((axis) => Math.abs(poser.values[bone]!.rotation[axis] - keyed.rotation[axis]) > VISIBLE_TURN);
    };
    for (const { chain } of poser.solvers) if (chain.bones.some(isTurned)) turning.add(chain.controller.node);
  }
  return turning;
}
