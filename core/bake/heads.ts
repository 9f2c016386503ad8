// On Java a head bone drops every rotation for the gaze, and turns about the centre of its cubes, or about the model's
// origin if it has none. So the baked head bone is an empty one in the middle of a sandwich that is no motion at all
// on Bedrock, and on Java is the gaze about the author's pivot:
//
//   mount    half a turn that carries the model's origin onto the pivot
//   head     undoes that half turn and all rotation from above; the server puts the gaze in its place
//   carried  does both again, which gives Java back the rotation that the head dropped
//   return   undoes the mount
//
// Where the server adds animations up, undoing and carrying each take several bones: see `retrace.ts`.
import { frameAt } from '../animation/frames';
import { type Affine, anglesOf, identity, inverseOf, rotate, rotationOf } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { add, isZero, ONE, scaled, subtract, type Vec3, ZERO } from '../base/math/vector';
import type { Bone, Model } from '../model/model';
import { isHeadName } from '../model/names';
import { type BoneMotion, share, turnedAxes } from './bone-motion';
import { agreeingLevels, type Level } from './joints';
import { isUnturned } from './parts';
import { retraced, retracedBackwards } from './retrace';
import type { Rig } from './rig';
import type { BakingRules } from './rules';
import { unwrapAngles } from './unwrap';

/** Each takes up to six nested helpers. Below more, the rotation is worked out for one animation at a time. */
const MOST_RETRACED = 12;

/** Adds the sandwich, with the head's position keys, and gives the bone on which the rest of the head hangs. */
export function addGaze(rig: Rig, head: Bone, parent: number, motion: BoneMotion, rules: BakingRules): number {
  const [x, y] = head.origin;
  // Its axis lies in the XY plane, square to the line from the origin to the pivot.
  const halfTurn: Vec3 = [180, 0, (-2 * Math.atan2(x, y)) / RADIANS_PER_DEGREE];
  const midway = scaled(head.origin, 0.5);
  const line = [...lineDownTo(rig, parent), { rotation: halfTurn, motion: [] }];
  const isLive = line.some((level) => level.motion.some((frames) => frames?.live?.rotation));
  const turning = line.filter((level) => turnedAxes(level.motion).length > 0).length;
  const [undone, carried] =
    isLive || (rules.layered && turning <= MOST_RETRACED)
      ? [retracedBackwards(line), retraced(line).filter(doesAnything)]
      : [[following(rig, line, inverseOf)], agreeingLevels(following(rig, line, (inherited) => inherited))];

  const position = share(motion, { position: ONE });
  const mount = rig.addHelper(head, 'mount', { parent, origin: midway, rotation: halfTurn, motion: position });
  let last = mount;
  for (const level of undone.slice(0, -1))
    last = rig.addHelper(head, 'undone', { parent: last, origin: ZERO, ...level });
  last = rig.addNamed(head, { parent: last, origin: ZERO, ...undone.at(-1)! });
  for (const level of carried) last = rig.addHelper(head, 'carried', { parent: last, origin: ZERO, ...level });
  last = rig.addHelper(head, 'return', { parent: last, origin: midway, rotation: halfTurn });
  for (let bone = mount; bone <= last; bone++) rig.gazeBones.add(bone);
  return last;
}

/** Whether a bone is a head that has no sandwich yet. One in a model that was baked before keeps its own. */
export function needsGaze({ bones }: Model, index: number): boolean {
  const { name, origin, cubes, parent } = bones[index]!;
  if (!isHeadName(name)) return false;
  const [above, below] = [bones[parent]!, bones[index + 1]];
  const isSandwiched =
    /_(mount|undone)(_\d+)?$/.test(above.name) &&
    below?.parent === index &&
    /_(carried|return)(_\d+)?$/.test(below.name);
  return !(isSandwiched && isZero(origin) && cubes.length === 0);
}

const doesAnything = ({ rotation, motion }: Level): boolean => motion.length > 0 || !isUnturned(rotationOf(rotation));

/** The outermost first. */
function lineDownTo(rig: Rig, bone: number): Level[] {
  const line: Level[] = [];
  for (let index = bone; index > 0; index = rig.bones[index]!.parent) {
    if (!rig.gazeBones.has(index)) line.unshift({ rotation: rig.bones[index]!.rotation, motion: rig.motionOf(index) });
  }
  return line;
}

/** The rest angles and frames of a rotation that is made from the one that the line hands down. */
function following(rig: Rig, line: readonly Level[], turn: (inherited: Affine) => Affine): Level {
  const anglesAt = (animation = -1, tick = 0): Vec3 => {
    const inherited = identity();
    for (const { rotation, motion } of line) {
      const frames = motion[animation]?.rotation;
      rotate(inherited, ...add(rotation, frames ? frameAt(frames, tick) : ZERO));
    }
    return anglesOf(turn(inherited));
  };

  const rest = anglesAt();
  const turning = line.filter((level) => level.motion.some((frames) => frames?.rotation));
  const motion = rig.animations.map(({ duration }, animation) => {
    if (!turning.some((level) => level.motion[animation])) return undefined;
    if (!turning.some((level) => level.motion[animation]?.rotation)) return {};
    const rotation = new Float64Array(duration * 3);
    for (let tick = 0; tick < duration; tick++) rotation.set(subtract(anglesAt(animation, tick), rest), tick * 3);
    unwrapAngles(rotation, rest);
    return { rotation };
  });
  return { rotation: rest, motion };
}
