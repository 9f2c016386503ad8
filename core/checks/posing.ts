// Where the server's way of posing bones for Java parts from Blockbench's.
import { frameAt } from '../animation/frames';
import { rotate, rotationOf } from '../base/math/affine';
import { add, isZero, type Vec3 } from '../base/math/vector';
import { TICKS_PER_SECOND } from '../model/animation';
import { carriersOfCubes } from '../model/faces';
import { isHeadName } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { ifAny, named, type PreparedModel } from './check';

/** The first frame of each track's channel at which `isWrong`, for the bones that carry cubes. */
function firstWrongFrames(
  { model, sampled }: PreparedModel,
  channel: 'rotation' | 'scale',
  isWrong: (value: Vec3, rest: Vec3) => boolean,
): Place[] {
  const carries = carriersOfCubes(model);
  const places: Place[] = [];
  for (const { animation, bones, duration } of sampled) {
    bones.forEach((channels, bone) => {
      const frames = channels[channel];
      if (!frames || !carries[bone]) return;
      const { name, rotation } = model.bones[bone]!;
      // An unturned bone has no rest to multiply, and a head drops its rotation altogether: a problem of its own.
      if (channel === 'rotation' && (isHeadName(name) || isZero(rotation))) return;
      let tick = 0;
      while (tick < duration && (repeatsLast(frames, tick) || !isWrong(frameAt(frames, tick), rotation))) tick++;
      if (tick < duration)
        places.push({ animation: animation.name, bone: name, channel, time: tick / TICKS_PER_SECOND });
    });
  }
  return places;
}

function repeatsLast(frames: Float64Array, tick: number): boolean {
  const at = 3 * tick;
  return (
    tick > 0 && frames[at] === frames[at - 3] && frames[at + 1] === frames[at - 2] && frames[at + 2] === frames[at - 1]
  );
}

/** A difference of about 1° between two rotation matrices. */
const VISIBLE_TURN = 0.017;

export function multipliedRotations(prepared: PreparedModel): Problem[] {
  const places = firstWrongFrames(prepared, 'rotation', (turn, rest) => {
    // The two agree unless a rest angle has to pass an animated one that acts after it.
    if ((rest[0] === 0 || (turn[1] === 0 && turn[2] === 0)) && (rest[1] === 0 || turn[2] === 0)) return false;
    const added = rotationOf(add(rest, turn));
    return rotate(rotationOf(rest), ...turn).some((value, i) => Math.abs(value - added[i]!) > VISIBLE_TURN);
  });
  return ifAny(places, () =>
    problem('rest-rotation-multiplied', prepared.model.file, {
      message: `The server multiplies rest and animated rotation where Blockbench adds them, so Java players see ${named('bone', places)} swing about a tilted axis in ${named('animation', places)}.`,
      fix: 'Keep the rest rotation on one group and animate another, or bake.',
    }),
  );
}

export function distortingScales(prepared: PreparedModel): Problem[] {
  if (!prepared.release.misreadsAngles) return [];
  const places = firstWrongFrames(
    prepared,
    'scale',
    (scale) => Math.min(...scale) < 0 || Math.max(...scale) > 1.25 * Math.min(...scale),
  );
  return ifAny(places, () =>
    problem('scale-distorts', prepared.model.file, {
      fault: 'uneven',
      message: `The scale of ${named('bone', places)} is uneven or negative in ${named('animation', places)}. Java cannot shear or mirror, so players there see turned bones at other angles.`,
      fix: 'Scale all three axes alike, or bake.',
    }),
  );
}
