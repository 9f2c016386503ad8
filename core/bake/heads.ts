// On Java a head bone drops every rotation for the gaze, and turns about the centre of its cubes, or about the model's
// origin if it has none. So the baked head bone is an empty one in the middle of a sandwich that is no motion at all
// on Bedrock, and on Java is the gaze about the author's pivot:
//
//   mount    half a turn that carries the model's origin onto the pivot
//   head     undoes that half turn and all rotation from above; the server puts the gaze in its place
//   carried  does both again, which gives Java back the rotation that the head dropped
//   return   undoes the mount
import { type AnimationFrames, frameAt } from '../animation/frames';
import { type Affine, anglesOf, identity, inverseOf, productOf, rotate, rotationOf } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { add, scaled, subtract, type Vec3, ZERO } from '../base/math/vector';
import type { Bone } from '../model/model';
import { agreeingLevels, type Level, share } from './joints';
import type { BoneMotion, Rig } from './rig';
import { unwrapAngles } from './unwrap';

/** Adds the sandwich, with the head's position keys, and gives the bone on which the rest of the head hangs. */
export function addGaze(rig: Rig, head: Bone, parent: number, motion: BoneMotion): number {
  const [x, y] = head.origin;
  // Its axis lies in the XY plane, square to the line from the origin to the pivot.
  const halfTurn: Vec3 = [180, 0, (-2 * Math.atan2(x, y)) / RADIANS_PER_DEGREE];
  const midway = scaled(head.origin, 0.5);
  const position = share(motion, (frames) => ({ position: frames.position }));

  const mount = rig.addHelper(head, 'mount', { parent, origin: midway, rotation: halfTurn, motion: position });
  const carried = (inherited: Affine): Affine => productOf(inherited, rotationOf(halfTurn));
  const undone = following(rig, parent, (inherited) => inverseOf(carried(inherited)));
  let last = rig.addNamed(head, { parent: mount, origin: ZERO, ...undone });
  for (const level of agreeingLevels(following(rig, parent, carried))) {
    last = rig.addHelper(head, 'carried', { parent: last, origin: ZERO, ...level });
  }
  return rig.addHelper(head, 'return', { parent: last, origin: midway, rotation: halfTurn });
}

/** The rest angles and frames of a rotation that is made from the one that `bone` has in model space. */
function following(rig: Rig, bone: number, turn: (inherited: Affine) => Affine): Level {
  const line: number[] = [];
  for (let index = bone; index > 0; index = rig.bones[index]!.parent) line.unshift(index);
  const anglesAt = (animation?: AnimationFrames, tick = 0): Vec3 => {
    const inherited = identity();
    for (const index of line) {
      const frames = animation?.bones.get(index)?.rotation;
      rotate(inherited, ...add(rig.bones[index]!.rotation, frames ? frameAt(frames, tick) : ZERO));
    }
    return anglesOf(turn(inherited));
  };

  const rest = anglesAt();
  const motion = rig.animations.map((animation) => {
    if (!line.some((index) => animation.bones.get(index)?.rotation)) return undefined;
    const rotation = new Float64Array(animation.duration * 3);
    for (let tick = 0; tick < animation.duration; tick++)
      rotation.set(subtract(anglesAt(animation, tick), rest), tick * 3);
    unwrapAngles(rotation, rest);
    return { rotation };
  });
  return { rotation: rest, motion };
}
