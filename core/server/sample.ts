import type { AnimationFrames, ChannelFrames } from '../animation/frames';
import type { Triple } from '../animation/values';
import { WorkBudget } from '../animation/work';
import { KeyCurve } from '../blockbench/curve';
import { PreviewMolang } from '../blockbench/molang';
import {
  type Animation,
  type Channel,
  CHANNELS,
  durationInTicks,
  keySigns,
  TICKS_PER_SECOND,
  type Track,
} from '../model/animation';
import type { Model } from '../model/model';
import type { ServerSettings } from '../settings/settings';
import { easedFrames, unshadowed } from './eased-curve';
import { boneIndexByName, hasKeys, importedTracks, isMalformed } from './tracks';

/** Every animation as the server holds it, in the order of `model.animations`. */
export function sampleAnimations(model: Model, curves: ServerSettings['curves']): AnimationFrames[] {
  const boneIndex = boneIndexByName(model);
  const budget = new WorkBudget('it is left out of the pack');

  return model.animations.map((animation) => {
    const sampled: AnimationFrames = {
      animation,
      duration: durationInTicks(animation),
      bones: new Map(),
      goals: new Map(),
    };
    if (sampled.duration === 0) return sampled;

    const sampleChannel =
      curves === 'eased' ? easedSampler(model, animation) : blockbenchSampler(model, animation, budget);
    for (const track of importedTracks(animation)) {
      if (!hasKeys(track) || isMalformed(track)) continue;
      const bone = boneIndex.get(track.name);
      if (track.target === 'nullObject') {
        if (track.keys.position.length > 0) sampled.goals.set(track.name, sampleChannel(track, 'position'));
      } else if (bone !== undefined) {
        const channels: ChannelFrames = {};
        for (const channel of CHANNELS) {
          if (track.keys[channel].length > 0) channels[channel] = sampleChannel(track, channel);
        }
        sampled.bones.set(bone, channels);
      }
    }
    return sampled;
  });
}

type ChannelSampler = (track: Track, channel: Channel) => Float64Array;

function easedSampler(model: Model, animation: Animation): ChannelSampler {
  return (track, channel) => {
    const frames = easedFrames(track.keys[channel], channel, durationInTicks(animation));
    for (const [axis, sign] of keySigns(model, channel).entries()) if (sign < 0) negate(frames, axis);
    return frames;
  };
}

/** Never gives −0. */
function negate(frames: Float64Array, axis: number): void {
  for (let at = axis; at < frames.length; at += 3) frames[at] = 0 - frames[at]!;
}

/** Newer servers sample curves as Blockbench does, and evaluate Molang without the editor's placeholders. */
function blockbenchSampler(model: Model, animation: Animation, budget: WorkBudget): ChannelSampler {
  const molang = new PreviewMolang({ placeholders: '' });
  return (track, channel) => {
    const options = { signs: keySigns(model, channel), loops: animation.loop === 'loop' };
    const curve = new KeyCurve(unshadowed(track.keys[channel]), options, molang);
    const frames = new Float64Array(durationInTicks(animation) * 3);
    const value: Triple = [0, 0, 0];
    for (let tick = 0; tick * 3 < frames.length; tick++) {
      molang.setTime(tick / TICKS_PER_SECOND);
      curve.sample(tick / TICKS_PER_SECOND, value);
      budget.spend(molang.work, animation.name);
      frames.set(value, tick * 3);
    }
    return frames;
  };
}
