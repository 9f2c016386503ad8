import type { AnimationFrames, ChannelFrames } from '../animation/frames';
import { type Animation, type Channel, CHANNELS, durationInTicks, type Track } from '../model/animation';
import type { Model } from '../model/model';
import { boneIndexByName, hasKeys, importedTracks, isMalformed } from './tracks';

/** A channel's values in every tick of its animation, in Blockbench's axes. */
export type ChannelSampler = (track: Track, channel: Channel) => Float64Array;

/** Every animation as the server holds it, in the order of `model.animations`. */
export function sampleAnimations(
  model: Model,
  samplerFor: (animation: Animation) => ChannelSampler,
): AnimationFrames[] {
  const boneIndex = boneIndexByName(model);

  return model.animations.map((animation) => {
    const sampled: AnimationFrames = {
      animation,
      duration: durationInTicks(animation),
      bones: new Map(),
      goals: new Map(),
    };
    if (sampled.duration === 0) return sampled;

    const sampleChannel = samplerFor(animation);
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
