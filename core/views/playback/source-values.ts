import { type Affine, columnLength, inverseOf, productOf, scale } from '../../base/math/affine';
import { anglesNear } from '../../base/math/nearest-angles';
import { add, perAxis, subtract, type Vec3 } from '../../base/math/vector';
import type { Channel } from '../../model/animation';
import type { Preview } from '../preview';
import type { Playback } from './playback';
import { standInsOf } from './source-links';

/** Below this size a bone has no angles to speak of. */
const FLAT = 1e-4;

/**
 * The keys that would put a source bone where an edition draws it. Baking gives bones other parents and rest angles, so
 * their own keys cannot be held against the author's. Nothing for a bone that the served model lacks.
 */
export function sourceValuesOf(
  preview: Preview,
  bone: number,
): ((edition: Playback, author: Playback) => Record<Channel, Vec3>) | undefined {
  const { bones } = preview.source;
  const { parent, origin, rotation: rest } = bones[bone]!;
  const standIns = standInsOf(preview);
  if (!standIns.has(bone) || parent < 0) return undefined;

  return (edition, author) => {
    const poseOf = (index: number): Readonly<Affine> => {
      const standIn = standIns.get(index);
      return standIn ? productOf(edition.pose[standIn.bone]!, standIn.fromSource) : author.pose[index]!;
    };
    const authored = valuesOf(author, bone);
    const local = productOf(inverseOf(poseOf(parent)), poseOf(bone));
    if (!local.every(Number.isFinite)) return authored;

    // A matrix does not say which axes were mirrored, or how often it went round, so those are as the author had them.
    const size = perAxis((axis) => columnLength(local, axis) * (authored.scale[axis] < 0 ? -1 : 1));
    const position = subtract([local[3], local[7], local[11]], subtract(origin, bones[parent]!.origin));
    if (size.some((factor) => Math.abs(factor) < FLAT)) return { ...authored, position, scale: size };
    const turn = scale(local, 1 / size[0], 1 / size[1], 1 / size[2]);
    return { position, rotation: subtract(anglesNear(turn, add(rest, authored.rotation)), rest), scale: size };
  };
}

/** How far the last `seek` moved one of a view's own bones from rest. */
export function valuesOf(playback: Playback, bone: number): Record<Channel, Vec3> {
  const read = (channel: Channel): Vec3 => perAxis((axis) => playback.channelValue(bone, channel, axis));
  return { rotation: read('rotation'), position: read('position'), scale: read('scale') };
}
