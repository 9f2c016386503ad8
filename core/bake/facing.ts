// The server finds an entity's angles in a way that goes wrong at exact quarter turns, and under any scale that
// differs between the bone's Y and Z. Which of a part's axes is called X is ours to choose. This plays every animation
// and takes, for each part, the choice that Java draws best.
import type { AnimationFrames } from '../animation/frames';
import { Skeleton } from '../animation/skeleton';
import { loadFrame } from '../animation/values';
import {
  type Affine,
  columnLength,
  copy,
  determinant,
  identity,
  multiply,
  productOf,
  rotationOf,
  transformPoint,
} from '../base/math/affine';
import { AXES, scaled, type Vec3, ZERO } from '../base/math/vector';
import { boundsOf, sizeOf } from '../model/geometry';
import type { Model } from '../model/model';
import { atOrAbove } from '../model/tree';
import type { Posing } from '../server/posing/posing';
import { isNearQuarterTurn, liesOnItsSide } from '../server/posing/quarter-turns';
import { distortedBones, distortsAt } from './distortion';
import { NUDGE_YAW } from './nudge';
import { inFrame, type Part } from './parts';
import type { BakingRules } from './rules';

const QUARTER_TURN_MARGIN = 1e-4;
/** The distortion depends on which way the mob faces, so a second yaw has a say. */
const OTHER_YAW = 40;
const OTHER_YAW_WEIGHT = 0.25;
/** A choice must be better by this many pixels to be worth a bone. */
const WORTHWHILE = 0.02;
/** In pixels. */
const NOTICEABLE = 0.25;

/** Each makes another axis X. */
const SWAPS = [identity(), rotationOf([0, 0, 90]), rotationOf([0, 90, 0])];

export interface Facing {
  /** Indexed like the model's bones. */
  parts: Part[][];
  /** Whether some part comes to an exact quarter turn, whichever way the model faces. */
  needsNudge: boolean;
}

interface Choice {
  swap: Affine;
  frame: Affine;
  halfSize: Vec3;
  /** In pixels: the worst error in this animation. */
  worst: number;
  /** Of the earlier animations, added up. */
  cost: number;
}

export function facingBest(
  model: Model,
  motion: readonly AnimationFrames[],
  parts: readonly Part[][],
  rules: BakingRules,
  posing: Posing,
): Facing {
  const choices = parts.map((own) => own.map(choicesOf));
  const skeleton = new Skeleton(model.bones);
  for (const animation of motion) {
    const marks = distortedBones(model, animation).map((distorted, bone) => distorted && parts[bone]!.length > 0);
    const placed = atOrAbove(model, marks).flatMap((needed, bone) => (needed ? bone : []));
    const byBone = placed.map((bone) => (marks[bone] ? choices[bone]!.flat() : []));
    const distorts = distortsAt(animation);
    for (let tick = 0; placed.length > 0 && tick < animation.duration; tick++) {
      if (distorts(tick))
        placed.forEach((bone, at) => measure(byBone[at]!, placeAt(skeleton, bone, animation, tick), posing));
    }
    for (const choice of byBone.flat()) {
      choice.cost += costOf(choice.worst);
      choice.worst = 0;
    }
  }

  const best = choices.map((own) =>
    own.map((all) => all.reduce((kept, next) => (next.cost < kept.cost - WORTHWHILE ? next : kept))),
  );
  const faced = parts.map((own, bone) =>
    own.map(({ cubes }, index) => {
      const { frame, swap } = best[bone]![index]!;
      return { frame, cubes: inFrame(cubes, swap, model.bones[bone]!.origin, rules) };
    }),
  );
  return { parts: faced, needsNudge: [undefined, ...motion].some((animation) => flips(skeleton, faced, animation)) };
}

/** Spoiling one more animation costs more than making a spoilt one worse, so one bad moment does not decide for all. */
const costOf = (pixels: number): number =>
  pixels <= NOTICEABLE ? pixels : 2 + NOTICEABLE * Math.log(pixels / NOTICEABLE);

/** Its parent must be in place. */
function placeAt(skeleton: Skeleton, bone: number, animation: AnimationFrames | undefined, tick: number): Affine {
  loadFrame(skeleton.values[bone]!, animation?.bones.get(bone), tick);
  skeleton.place(bone);
  return skeleton.pose[bone]!;
}

function flips(skeleton: Skeleton, parts: readonly Part[][], animation?: AnimationFrames): boolean {
  for (let tick = 0; tick < (animation?.duration ?? 1); tick++) {
    for (let bone = 0; bone < parts.length; bone++) {
      const pose = placeAt(skeleton, bone, animation, tick);
      for (const { frame } of parts[bone]!) {
        multiply(copy(wanted, pose), frame);
        if (isNearQuarterTurn(wanted, QUARTER_TURN_MARGIN) || liesOnItsSide(wanted, QUARTER_TURN_MARGIN)) return true;
      }
    }
  }
  return false;
}

function choicesOf({ frame, cubes }: Part): Choice[] {
  const halfSize = scaled(sizeOf(boundsOf(cubes)), 0.5);
  return SWAPS.map((swap) => ({
    swap,
    frame: productOf(frame, swap),
    halfSize: transformPoint(swap, halfSize),
    worst: 0,
    cost: 0,
  }));
}

const AT_NUDGE_YAW = rotationOf([0, 180 + NUDGE_YAW, 0]);
const AT_OTHER_YAW = rotationOf([0, 180 + OTHER_YAW, 0]);
const wanted = identity();
const world = identity();
const drawn = identity();

function measure(choices: readonly Choice[], pose: Affine, posing: Posing): void {
  const size = Math.max(columnLength(pose, 0), columnLength(pose, 1), columnLength(pose, 2));
  // Only a rotation with even scale has a volume this large.
  if (determinant(pose) > 0.9999 * size ** 3) return;
  for (const choice of choices) {
    multiply(copy(wanted, pose), choice.frame);
    const error =
      errorAt(AT_NUDGE_YAW, choice.halfSize, posing) +
      OTHER_YAW_WEIGHT * errorAt(AT_OTHER_YAW, choice.halfSize, posing);
    choice.worst = Math.max(choice.worst, error);
  }
}

/** How far a corner of the part is drawn from where it is wanted, at most, while the mob faces this way. */
function errorAt(heading: Affine, halfSize: Vec3, posing: Posing): number {
  multiply(copy(world, heading), wanted);
  posing.drawAsEntity(drawn, world, ZERO);
  let error = 0;
  for (const axis of AXES) {
    // What is drawn comes back turned half round about Y.
    const miss = Math.hypot(
      drawn[axis] + world[axis],
      drawn[axis + 4]! - world[axis + 4]!,
      drawn[axis + 8]! + world[axis + 8]!,
    );
    error += miss * Math.abs(halfSize[axis]);
  }
  return error;
}
