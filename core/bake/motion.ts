// What the author saw, a frame for each tick.
import { writeFrame } from '../animation/frames';
import type { Skeleton } from '../animation/skeleton';
import { WorkBudget } from '../animation/work';
import { BlockbenchPoser } from '../blockbench/poser';
import { tracksByBone } from '../blockbench/tracks';
import { LIMITS } from '../files/limits';
import { type Animation, CHANNELS, durationInTicks, restValue, TICKS_PER_SECOND } from '../model/animation';
import { checkLimit } from '../model/check-limit';
import type { Model } from '../model/model';
import type { Release } from '../server/release';
import { hasKeys } from '../server/tracks';
import type { AnimationMotion, BoneFrames } from './bone-motion';
import { keptLive } from './live';
import { holdOvershootsFlat } from './overshoot';
import type { BakingRules } from './rules';
import { unwrapAngles } from './unwrap';

/** In degrees, pixels or scale: less than this is no motion. */
const NEGLIGIBLE = 1e-5;

/** Every animation as Blockbench plays it: curves, Molang, IK and modifiers all worked into plain frames. */
export function authoredMotion(model: Model, release: Release, rules: BakingRules): AnimationMotion[] {
  checkPoses(model, model.bones.length);
  const budget = new WorkBudget('it cannot be baked, and is left out of the pack');
  return model.animations.map((animation) =>
    sample(model, animation, release.states.loopsOnJava(animation), rules, budget),
  );
}

/** Refuses a model on which posing this many bones at every tick would take too long. */
export function checkPoses({ animations }: Model, bones: number): void {
  const ticks = animations.reduce((sum, animation) => sum + Math.max(1, durationInTicks(animation)), 0);
  checkLimit(ticks * bones, LIMITS.sampledFrames, 'poses to bake (ticks times bones)');
}

function sample(
  model: Model,
  animation: Animation,
  loops: boolean,
  rules: BakingRules,
  budget: WorkBudget,
): AnimationMotion {
  const serverTicks = durationInTicks(animation);
  const bones = new Map<number, BoneFrames>();
  // The server stops a tick short of the end, so a one-shot may need one more to arrive.
  const mayExtend = serverTicks > 0 && !loops && animation.length + 1 <= LIMITS.animationSeconds;
  const sampled = Math.max(1, serverTicks + (mayExtend ? 1 : 0));
  const poser = new BlockbenchPoser(model, animation);
  // Only IK and global rotation need the bones placed, or move one that has no track.
  const solves = poser.solvers.length > 0 || animation.tracks.some((track) => track.globalRotation);
  const moved = solves ? [...model.bones.keys()].slice(1) : [...tracksByBone(model, animation).keys()];
  for (let tick = 0; tick < sampled; tick++) {
    const seconds = tick === 0 ? 0 : Math.min(tick / TICKS_PER_SECOND, animation.length);
    if (solves) poser.seek(seconds);
    else poser.sampleKeys(seconds);
    budget.spend(poser.work, animation.name);
    record(poser, moved, tick, sampled, bones);
  }

  if (rules.misreadsAngles) holdOvershootsFlat(model, animation, bones);
  if (animation.override) noteKeyed(model, poser, bones);
  for (const { bone, channel, keys } of keptLive(model, animation, rules)) {
    const frames = bones.get(bone) ?? {};
    bones.set(bone, { ...frames, live: { ...frames.live, [channel]: keys } });
  }

  const channels = [...bones.values()];
  const endsMoving = mayExtend && channels.some((frames) => CHANNELS.some((name) => movesInLastFrame(frames[name])));
  // The server makes no frame for an animation of no length, so a pose that Blockbench shows there needs one too.
  const isPose = serverTicks === 0 && channels.length > 0;
  const duration = serverTicks + (endsMoving || isPose ? 1 : 0);
  for (const frames of channels) {
    for (const channel of CHANNELS) frames[channel] &&= frames[channel].subarray(0, duration * 3);
  }

  // Angles that come out of a matrix jump about; the author's own are left as they are, full turns and all.
  const derived = solves || animation.tracks.some((track) => track.quaternionInterpolation);
  for (const [bone, { rotation }] of bones) {
    if (derived && rotation) unwrapAngles(rotation, model.bones[bone]!.rotation);
  }
  const loop = isPose && animation.loop === 'once' ? 'hold' : animation.loop;
  return { animation: { ...animation, loop }, duration, bones, goals: new Map() };
}

/** Override resets what is keyed, moved or not. A key on a null object stands for the bones that it turns. */
function noteKeyed(model: Model, { animation, solvers }: BlockbenchPoser, bones: Map<number, BoneFrames>): void {
  const keyed = new Set([...tracksByBone(model, animation)].flatMap(([bone, track]) => (hasKeys(track) ? bone : [])));
  for (const { controller, bones: turned, target } of solvers.map(({ chain }) => chain)) {
    if (!animation.tracks.some(({ uuid, keys }) => uuid === controller.node.uuid && keys.position.length > 0)) continue;
    for (const bone of controller.node.locksTargetRotation ? [...turned, target.bone] : turned) keyed.add(bone);
  }
  for (const [bone, frames] of bones) if (!keyed.has(bone)) frames.unkeyed = true;
  for (const bone of keyed) if (!bones.has(bone)) bones.set(bone, {});
}

/** A channel gets frames only once it leaves rest. */
function record(
  { values }: Skeleton,
  moved: readonly number[],
  tick: number,
  duration: number,
  bones: Map<number, BoneFrames>,
): void {
  for (const bone of moved) {
    for (const channel of CHANNELS) {
      const value = values[bone]![channel];
      const rest = restValue(channel);
      if (Math.max(Math.abs(value[0] - rest), Math.abs(value[1] - rest), Math.abs(value[2] - rest)) < NEGLIGIBLE)
        continue;
      if (!bones.has(bone)) bones.set(bone, {});
      writeFrame((bones.get(bone)![channel] ??= new Float64Array(duration * 3).fill(rest)), tick, value);
    }
  }
}

function movesInLastFrame(frames: Float64Array | undefined): boolean {
  return frames !== undefined && [1, 2, 3].some((back) => Math.abs(frames.at(-back)! - frames.at(-back - 3)!) > 1e-3);
}
