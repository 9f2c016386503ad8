// One small turn of the whole model takes every bone off its quarter turn.
import { type AnimationFrames, frameAt } from '../animation/frames';
import { reachOf } from '../animation/reach';
import { rotationOf, transformPoint } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { length, ZERO } from '../base/math/vector';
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

/** In pixels from the middle: where the turn comes to 0.2 px. */
const FAR_OUT = 0.2 / (NUDGE_YAW * RADIANS_PER_DEGREE);

/** Whether a baked model has the turn, and an animation may take some cube far enough out for it to show. */
export function mayStray(bones: readonly Bone[], radii: readonly number[], frames: AnimationFrames): boolean {
  if (bones[1]?.rotation[1] !== NUDGE_YAW) return false;
  return reachOf(bones, radii, [frames]).some(
    ({ radius, growth }, bone) => bones[bone]!.parent === 1 && length(bones[bone]!.origin) + radius * growth > FAR_OUT,
  );
}
