import type { AnimationFrames } from '../animation/frames';
import { loadFrame, restValues } from '../animation/values';
import { AXES } from '../base/math/vector';
import { findBlockbenchChains } from '../blockbench/ik';
import { tracksByBone } from '../blockbench/tracks';
import { type Channel, CHANNELS, type Key, type KeyValue, type Track } from '../model/animation';
import type { Code } from '../problems/catalogue';
import { releaseOf } from '../releases/releases';
import { findServerChains } from '../server/posing/ik-chains';
import { boneIndexByName, isMalformed } from '../server/tracks';
import type { Playback } from '../views/playback/playback';
import type { Preview } from '../views/preview';

/** In degrees, pixels or as a factor. */
const SAME_VALUE = 0.005;

/** Says why the server's frame for a bone is not what Blockbench shows in that tick, if it is not. */
export function importCauses(
  { source, settings }: Preview,
  frames: AnimationFrames,
  blockbench: Playback,
): (bone: number, tick: number) => Code[] {
  const { animation } = frames;
  const tracks = tracksByBone(source, animation);
  const boneNamed = boneIndexByName(source);
  const ikCauses = ikCausesOf(source);
  const imported = restValues();
  let shownTick: number | undefined;

  function causesOn(bone: number, channel: Channel): Code[] {
    const track = tracks.get(bone);
    if (frames.duration === 0) return [animation.lostTo ? 'timeline-malformed' : 'final-pose-unreached'];
    if (channel === 'rotation' && ikCauses.has(bone)) return [ikCauses.get(bone)!];
    if (!track || boneNamed.get(track.name) !== bone) {
      const { name } = source.bones[bone]!;
      const clashes = source.bones.some((other, index) => other.name === name && index !== bone);
      return [clashes ? 'bone-name-clash' : 'track-bone-missing'];
    }
    if (track.lostTo?.some(({ kind }) => kind === 'unknown-channel')) return ['keyframe-channel-unknown'];
    if (isMalformed(track)) return ['timeline-malformed'];
    const modified = Number(animation.blendWeight || 1) !== 1 || (channel === 'rotation' && turnsSpecially(track));
    const inKeys = releaseOf(settings).curves === 'eased' ? keyCauses(track.keys[channel], channel) : [];
    return modified ? ['keyframe-data-ignored', ...inKeys] : inKeys;
  }

  return (bone, tick) => {
    if (tick !== shownTick) blockbench.seek((shownTick = tick));
    loadFrame(imported, frames.bones.get(bone), tick);
    const differs = (channel: Channel): boolean =>
      AXES.some(
        (axis) => Math.abs(blockbench.channelValue(bone, channel, axis) - imported[channel][axis]) > SAME_VALUE,
      );
    return CHANNELS.filter(differs).flatMap((channel) => causesOn(bone, channel));
  };
}

const turnsSpecially = (track: Track): boolean => track.globalRotation || track.quaternionInterpolation;

function keyCauses(keys: readonly Key[], channel: Channel): Code[] {
  // An empty value is 0 on both sides, but for scale, where the server takes 1.
  const isMisread = (value: KeyValue): boolean => typeof value === 'string' && (value !== '' || channel === 'scale');
  const tests: [Code, (key: Key, index: number) => boolean][] = [
    ['keyframe-not-a-number', ({ pre }) => pre.some(isMisread)],
    ['keyframe-data-ignored', ({ pre, post }) => post?.some((value, axis) => value !== pre[axis]) ?? false],
    ['keyframe-shadowed', ({ time }, index) => time === keys[index + 1]?.time],
    ['curve-approximated', ({ interpolation }) => interpolation !== 'linear' && keys.length > 1],
  ];
  return tests.filter(([, applies]) => keys.some(applies)).map(([code]) => code);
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
