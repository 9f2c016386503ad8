// One small turn of the whole model takes every bone off its quarter turn.
import { frameAt } from '../animation/frames';
import { rotationOf, transformPoint } from '../base/math/affine';
import { ZERO } from '../base/math/vector';
import type { Bone } from '../model/model';
import type { BoneMotion } from './bone-motion';
import type { Rig } from './rig';

/** In degrees: far enough for the server's 32-bit floats, and 0.035 px at 100 px from the middle. */
export const NUDGE_YAW = 0.02;

/** Adds the bone on which the whole model then hangs. */
export const addNudge = (rig: Rig, root: Bone): number =>
  rig.addHelper(root, 'nudge', { parent: 0, origin: ZERO, rotation: [0, NUDGE_YAW, 0] });

/** A top-level bone's motion with the turn taken out of its path, which would otherwise stray the further it goes. */
export function keptOnCourse(motion: BoneMotion): BoneMotion {
  const back = rotationOf([0, -NUDGE_YAW, 0]);
  return motion.map((frames) => {
    if (!frames) return undefined;
    const position = frames.position?.slice();
    for (let tick = 0; position && tick * 3 < position.length; tick++) {
      position.set(transformPoint(back, frameAt(position, tick)), tick * 3);
    }
    return { ...frames, position };
  });
}
