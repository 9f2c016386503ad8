// An Override animation resets each bone that it keys. So where IK or a global rotation turns a bone that the author
// did not key, the turn goes on a helper above it, and the bone goes on playing the animation underneath.
import { frameAt } from '../animation/frames';
import { anglesOf, inverseOf, productOf, rotationOf } from '../base/math/affine';
import { add, type Vec3, ZERO } from '../base/math/vector';
import type { Bone } from '../model/model';
import type { BoneMotion } from './bone-motion';
import type { Rig } from './rig';
import { unwrapAngles } from './unwrap';

/** Adds that helper if the bone needs one. Gives what the bone then hangs on, and the motion that is left to it. */
export function addSolved(rig: Rig, bone: Bone, parent: number, motion: BoneMotion): [number, BoneMotion] {
  if (!motion.some((frames) => frames?.unkeyed)) return [parent, motion];
  const solved = motion.map((frames) =>
    frames?.unkeyed && frames.rotation ? { rotation: fromAbove(frames.rotation, bone.rotation) } : undefined,
  );
  const helper = rig.addHelper(bone, 'solved', { parent, origin: bone.origin, motion: solved });
  return [helper, motion.map((frames) => (frames?.unkeyed ? undefined : frames))];
}

/** The turns of a parent that leave a bone as if these angles were added to its rest. */
function fromAbove(frames: Float64Array, rest: Vec3): Float64Array {
  const undoRest = inverseOf(rotationOf(rest));
  const turns = new Float64Array(frames.length);
  for (let tick = 0; tick * 3 < frames.length; tick++) {
    turns.set(anglesOf(productOf(rotationOf(add(rest, frameAt(frames, tick))), undoRest)), tick * 3);
  }
  unwrapAngles(turns, ZERO);
  return turns;
}
