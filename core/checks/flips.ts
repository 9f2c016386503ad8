// Bones that come to exactly a quarter turn, where the server misreads their angles.
import type { AnimationFrames } from '../animation/frames';
import { type Affine, copy, identity, rotate } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import type { Vec3 } from '../base/math/vector';
import { TICKS_PER_SECOND } from '../model/animation';
import { shownCubes } from '../model/faces';
import type { Model } from '../model/model';
import { isHeadName } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { isNearQuarterTurn, liesOnItsSide } from '../server/posing/quarter-turns';
import { ifAny, named, type PreparedModel } from './check';
import { anglesBehind, NUDGE, type TurnedModel } from './quarter-turn';

/** In radians: as near as the server's own test for a quarter turn. */
const MARGIN = 1e-6;
/** In each animation. A spinning bone would otherwise have the whole model posed again and again. */
const MOST_SUSPECT_TICKS = 32;
/** In the message. Each place has its own. */
const MOST_EXPLAINED = 3;

export function flippingBones({ model, sampled, release }: PreparedModel): Problem[] {
  if (!release.misreadsAngles) return [];
  const resting = turned(model);
  const atRest = flippedBones(resting);
  const places = atRest.map((bone) => placeOf(resting, bone));
  for (const frames of sampled) {
    const reported = new Set(atRest);
    for (const tick of suspectTicks(model, frames)) {
      const posed = turned(model, frames, tick);
      for (const bone of flippedBones(posed)) {
        if (reported.has(bone)) continue;
        reported.add(bone);
        places.push(placeOf(posed, bone));
      }
    }
  }
  const sums = places
    .slice(0, MOST_EXPLAINED)
    .map(
      ({ bone, animation, detail }) =>
        `${quote(bone!)}${animation === undefined ? '' : ` in ${quote(animation)}`} is turned by ${detail}.`,
    );
  return ifAny(places, () =>
    problem('bone-flips', model.file, {
      message: `The server misreads a turn of exactly ±90° about X or Y, so Java players can see ${named('bone', places)} turned the wrong way. ${sums.join(' ')}`,
      fix: `For each bone, change one of the angles that turn it by ${NUDGE}°, or bake.`,
    }),
  );
}

function placeOf(posed: TurnedModel, bone: number): Place {
  const { model, frames, tick, turns } = posed;
  // A bone on its side would flip again at another yaw, so a turn about the vertical is no cure.
  const wasOnItsSide = liesOnItsSide(turns[bone]!, MARGIN);
  const cures = (turn: Affine): boolean =>
    !isNearQuarterTurn(turn, MARGIN) && !(wasOnItsSide && liesOnItsSide(turn, MARGIN));
  return {
    bone: model.bones[bone]!.name,
    ...(frames && { animation: frames.animation.name, channel: 'rotation', time: tick / TICKS_PER_SECOND }),
    detail: anglesBehind(posed, bone, cures),
  };
}

function turned(model: Model, frames?: AnimationFrames, tick = 0): TurnedModel {
  const turns: Affine[] = [];
  model.bones.forEach((bone, index) => {
    const keyed = frames?.bones.get(index)?.rotation;
    const turn = identity();
    // A head drops every rotation for the gaze.
    if (index > 0 && !isHeadName(bone.name)) {
      rotate(copy(turn, turns[bone.parent]!), bone.rotation[0], bone.rotation[1], bone.rotation[2]);
      if (keyed) rotate(turn, keyed[3 * tick]!, keyed[3 * tick + 1]!, keyed[3 * tick + 2]!);
    }
    turns.push(turn);
  });
  return { model, frames, tick, turns };
}

/** The bones with cubes that flip. */
function flippedBones({ model, turns }: TurnedModel): number[] {
  return [...turns.keys()].filter((index) => {
    const bone = model.bones[index]!;
    const turn = turns[index]!;
    const flips = isNearQuarterTurn(turn, MARGIN) || (isQuarterTurn(bone.rotation[0]) && flipsAtWholeYaw(turn));
    return flips && shownCubes(bone).length > 0;
  });
}

const isQuarterTurn = (angle: number): boolean => Math.abs((Math.abs(angle) % 180) - 90) < 1e-5;

/** Whether it flips once the model faces some whole number of degrees, as props do. */
function flipsAtWholeYaw(turn: Affine): boolean {
  const heading = Math.atan2(turn[9], turn[1]) / RADIANS_PER_DEGREE;
  return liesOnItsSide(turn, MARGIN) && Math.abs(heading - Math.round(heading)) < 1e-4;
}

/** The ticks at which a bone arrives at a quarter turn, in order. Posing only these keeps the check cheap. */
function suspectTicks(model: Model, { bones }: AnimationFrames): number[] {
  const ticks = new Set<number>();
  for (const [bone, { rotation }] of bones) {
    const rest = model.bones[bone]!.rotation;
    for (const at of rotation ? arrivals(rotation, rest) : []) ticks.add(Math.floor(at / 3));
  }
  return [...ticks].slice(0, MOST_SUSPECT_TICKS).sort((a, b) => a - b);
}

/** The indices at which an angle has just become a quarter turn, alone or with the rest angle. */
function arrivals(angles: Float64Array, rest: Vec3): number[] {
  const found: number[] = [];
  for (let at = 0; at < angles.length; at++) {
    const angle = angles[at]!;
    const total = angle + rest[at % 3]!;
    const isSmall = angle < 89 && angle > -89 && total < 89 && total > -89;
    if (isSmall || angle === 0 || (at >= 3 && angle === angles[at - 3])) continue;
    if (isQuarterTurn(angle) || isQuarterTurn(total)) found.push(at);
  }
  return found;
}
