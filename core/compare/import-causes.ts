import type { AnimationFrames } from '../animation/frames';
import { loadFrame, restValues } from '../animation/values';
import { lerp } from '../base/math/scalar';
import { AXES } from '../base/math/vector';
import { findBlockbenchChains } from '../blockbench/ik';
import { tracksByBone } from '../blockbench/tracks';
import { type Channel, CHANNELS, type Key, type KeyValue, restValue, type Track } from '../model/animation';
import type { Code } from '../problems/catalogue';
import { releaseOf } from '../releases/releases';
import { ignoresBlendWeight, keyFaultFinder, slipsInBlockbench } from '../server/key-faults';
import { findServerChains } from '../server/posing/ik-chains';
import type { Release } from '../server/release';
import { boneIndexByName, isMalformed } from '../server/tracks';
import type { Playback } from '../views/playback/playback';
import type { Preview } from '../views/preview';

/** In degrees, pixels or as a factor. */
const SAME_VALUE = 0.005;

/** A reason for the server's values on a channel to differ from Blockbench's. */
export interface ChannelCause {
  code: Code;
  /** The keys that have the fault. Absent where it is the whole track's. */
  keys?: readonly Key[];
}

/** Says why the server's frame for a bone is not what Blockbench shows in that tick, if it is not. */
export function importCauses(
  preview: Preview,
  frames: AnimationFrames,
  blockbench: Playback,
): (bone: number, tick: number) => Code[] {
  const causesOn = channelCauses(preview, frames);
  const imported = restValues();
  const weight = releaseOf(preview.settings).states.weightOf(frames.animation);
  let shownTick: number | undefined;

  return (bone, tick) => {
    if (tick !== shownTick) blockbench.seek((shownTick = tick));
    loadFrame(imported, frames.bones.get(bone), tick);
    const weighted = (channel: Channel, axis: 0 | 1 | 2): number =>
      lerp(restValue(channel), imported[channel][axis], weight);
    const differs = (channel: Channel): boolean =>
      AXES.some(
        (axis) => Math.abs(blockbench.channelValue(bone, channel, axis) - weighted(channel, axis)) > SAME_VALUE,
      );
    return CHANNELS.filter(differs).flatMap((channel) => causesOn(bone, channel).map(({ code }) => code));
  };
}

/** Says what could make a channel differ, the likeliest first. */
export function channelCauses(
  { source, settings }: Preview,
  frames: AnimationFrames,
): (bone: number, channel: Channel) => ChannelCause[] {
  const { animation } = frames;
  const tracks = tracksByBone(source, animation);
  const boneNamed = boneIndexByName(source);
  const ikCauses = ikCausesOf(source);
  const release = releaseOf(settings);
  const faultOf = keyFaultFinder(source, release);

  return (bone, channel) => {
    const track = tracks.get(bone);
    if (frames.duration === 0) return [{ code: animation.lostTo ? 'timeline-malformed' : 'final-pose-unreached' }];
    if (channel === 'rotation' && ikCauses.has(bone)) return [{ code: ikCauses.get(bone)!, keys: [] }];
    if (!track || boneNamed.get(track.name) !== bone) {
      const { name } = source.bones[bone]!;
      const clashes = source.bones.some((other, index) => other.name === name && index !== bone);
      return [{ code: clashes ? 'bone-name-clash' : 'track-bone-missing' }];
    }
    if (track.lostTo?.some(({ kind }) => kind === 'unknown-channel')) return [{ code: 'keyframe-channel-unknown' }];
    if (isMalformed(track)) return [{ code: 'timeline-malformed' }];
    const modified = ignoresBlendWeight(animation, release) || (channel === 'rotation' && turnsSpecially(track));
    const inKeys = keyCauses(track.keys[channel], channel, release, faultOf);
    if (modified) return [{ code: 'keyframe-data-ignored' }, ...inKeys];
    // What is left is Molang that both run, to other results: random numbers, or variables set in another order.
    return inKeys.length > 0 || release.curves === 'eased' ? inKeys : [{ code: 'keyframe-read-differently' }];
  };
}

const turnsSpecially = (track: Track): boolean => track.globalRotation || track.quaternionInterpolation;

function keyCauses(
  keys: readonly Key[],
  channel: Channel,
  { curves }: Release,
  faultOf: ReturnType<typeof keyFaultFinder>,
): ChannelCause[] {
  const eases = curves === 'eased';
  const isMisread = (value: KeyValue): boolean => typeof value === 'string' && faultOf(value, channel) !== undefined;
  const tests: [Code, (key: Key, index: number) => boolean][] = [
    ['keyframe-not-a-number', ({ pre, post }) => pre.some(isMisread) || (!eases && (post?.some(isMisread) ?? false))],
    ['keyframe-data-ignored', ({ pre, post }) => eases && (post?.some((value, axis) => value !== pre[axis]) ?? false)],
    [
      'keyframe-read-differently',
      (key, index) => (channel === 'scale' && key.pre.includes('')) || (!eases && slipsInBlockbench(key, index, keys)),
    ],
    ['keyframe-shadowed', ({ time }, index) => time === keys[index + 1]?.time],
    ['curve-approximated', ({ interpolation }) => eases && interpolation !== 'linear' && keys.length > 1],
  ];
  return tests
    .map(([code, applies]) => ({ code, keys: keys.filter(applies) }))
    .filter((cause) => cause.keys.length > 0);
}

/** For each bone that Blockbench turns by IK, which no frame holds. */
function ikCausesOf(model: Preview['source']): Map<number, Code> {
  const known = new Set(findServerChains(model).chains.map(({ controller }) => controller.node));
  return new Map(
    findBlockbenchChains(model).flatMap(({ controller: { node }, bones, target }) => {
      const turned = node.locksTargetRotation ? [...bones, target.bone] : bones;
      return turned.map((bone) => [bone, known.has(node) ? 'ik-java-only' : 'ik-unresolved'] as const);
    }),
  );
}
