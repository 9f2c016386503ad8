// Bones that come to exactly a quarter turn, where the server misreads their angles.
import { type AnimationFrames, frameAt } from '../animation/frames';
import { type Affine, identity, productOf, rotate } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { ZERO } from '../base/math/vector';
import { TICKS_PER_SECOND } from '../model/animation';
import { shownCubes } from '../model/faces';
import type { Model } from '../model/model';
import { isHeadName } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { isNearQuarterTurn, liesOnItsSide } from '../releases/2.10/entity-transform';
import { ifAny, named, type PreparedModel } from './check';

/** In radians: as near as the server's own test for a quarter turn. */
const MARGIN = 1e-6;
/** In each animation. A spinning bone would otherwise have the whole model posed again and again. */
const MOST_SUSPECT_TICKS = 32;

export function flippingBones({ model, sampled, release }: PreparedModel): Problem[] {
  if (!release.misreadsAngles) return [];
  const atRest = flippedBones(model);
  const places: Place[] = atRest.map((bone) => ({ bone: model.bones[bone]!.name, detail: 'at rest' }));
  for (const frames of sampled) {
    const reported = new Set(atRest);
    for (const tick of suspectTicks(model, frames)) {
      for (const bone of flippedBones(model, frames, tick)) {
        if (reported.has(bone)) continue;
        reported.add(bone);
        places.push({ bone: model.bones[bone]!.name, animation: frames.animation.name, time: tick / TICKS_PER_SECOND });
      }
    }
  }
  return ifAny(places, () =>
    problem('bone-flips', model.file, {
      message: `The server misreads a turn of exactly ±90° about X or Y, so Java players can see ${named('bone', places)} turned the wrong way.`,
      fix: 'Use 89.9° instead, or bake.',
    }),
  );
}

/** The bones with cubes that flip in this frame or, without one, at rest. */
function flippedBones({ bones }: Model, frames?: AnimationFrames, tick = 0): number[] {
  const turns: Affine[] = [];
  return bones.flatMap((bone, index) => {
    const keyed = frames?.bones.get(index)?.rotation;
    // A head drops every rotation for the gaze.
    const turn =
      index === 0 || isHeadName(bone.name)
        ? identity()
        : rotate(rotate(productOf(turns[bone.parent]!), ...bone.rotation), ...(keyed ? frameAt(keyed, tick) : ZERO));
    turns.push(turn);
    const flips = isNearQuarterTurn(turn, MARGIN) || (isQuarterTurn(bone.rotation[0]) && flipsAtWholeYaw(turn));
    return flips && shownCubes(bone).length > 0 ? [index] : [];
  });
}

const isQuarterTurn = (angle: number): boolean => Math.abs((Math.abs(angle) % 180) - 90) < 1e-5;

/** Whether it flips once the model faces some whole number of degrees, as props do. */
function flipsAtWholeYaw(turn: Affine): boolean {
  const heading = Math.atan2(turn[9], turn[1]) / RADIANS_PER_DEGREE;
  return liesOnItsSide(turn, MARGIN) && Math.abs(heading - Math.round(heading)) < 1e-4;
}

/** The ticks at which a bone arrives at a quarter turn, in order. Posing only these keeps the check cheap. */
function suspectTicks(model: Model, { bones, duration }: AnimationFrames): number[] {
  const ticks = new Set<number>();
  for (const [bone, { rotation }] of bones) {
    const rest = model.bones[bone]!.rotation;
    for (let at = 0; rotation && at < duration * 3; at++) {
      const angle = rotation[at]!;
      const total = angle + rest[at % 3]!;
      const isSmall = angle < 89 && angle > -89 && total < 89 && total > -89;
      if (isSmall || angle === 0 || (at >= 3 && angle === rotation[at - 3])) continue;
      if (isQuarterTurn(angle) || isQuarterTurn(total)) ticks.add(Math.floor(at / 3));
    }
  }
  return [...ticks].slice(0, MOST_SUSPECT_TICKS).sort((a, b) => a - b);
}
