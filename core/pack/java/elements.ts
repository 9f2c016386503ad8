// A bone's cubes as the elements of an item model.
import { rotationOf } from '../../base/math/affine';
import { RADIANS_PER_DEGREE, round } from '../../base/math/scalar';
import { add, AXES, cross, perAxis, scaled, type Vec3 } from '../../base/math/vector';
import { exportedCubes } from '../../model/faces';
import { boneCentre } from '../../model/geometry';
import type { Bone, Cube } from '../../model/model';
import {
  flattened,
  isSingleTurn,
  nearestSingleTurn,
  reoriented,
  SAME_ROTATION,
  turnedCentre,
} from '../../model/reorient';
import type { RotationRule } from './versions';

/** The server shrinks a bone by this to fit it into an item model, and scales the entity back up. */
const ELEMENT_SCALE = 0.4;
const ELEMENT_RANGE = [-16, 32] as const;
/** The most pixels that a bone can span. */
export const LARGEST_BONE = (ELEMENT_RANGE[1] - ELEMENT_RANGE[0]) / ELEMENT_SCALE;
/** Before 1.21.6, an element turns only by multiples of this many degrees. */
export const ROTATION_STEP = 22.5;

export interface BoneElement {
  source: Cube;
  /** In the item model's coordinates, turned as the oldest client allows. */
  cube: Cube;
  /** The degrees by which the client's rule makes it miss the author's rotation; 0 when it does not. */
  rotationError: number;
  /** Whether it lies within the range. One element outside would stop the whole model from loading. */
  fits: boolean;
}

export function boneElements(bone: Bone, rule: RotationRule): BoneElement[] {
  const centre = boneCentre(bone);
  const toItem = (point: Vec3): Vec3 => perAxis((axis) => round(ELEMENT_SCALE * (point[axis] - centre[axis]) + 8));
  const placed = (cube: Cube): Cube => ({
    ...cube,
    from: toItem(cube.from),
    to: toItem(cube.to),
    origin: toItem(cube.origin),
  });

  return exportedCubes(bone).map((source) => {
    const plain = { ...flattened(source), rotation: perAxis((axis) => round(source.rotation[axis])) };
    if (isAllowed(plain.rotation, rule)) {
      const cube = placed(plain);
      return { source, cube, rotationError: 0, fits: fitsRange(cube) };
    }
    const turn = nearestSingleTurn(rotationOf(source.rotation), rule === 'steps' ? ROTATION_STEP : 0);
    const turned = reoriented(plain, turn, turnedCentre(plain));
    const candidates = [turned, swungFrom(turned, centre)].map(placed);
    const cube = candidates.find(fitsRange);
    const rotationError = turn.error > SAME_ROTATION ? turn.error : 0;
    return { source, cube: cube ?? candidates[0]!, rotationError, fits: cube !== undefined };
  });
}

export function isAllowed(angles: Vec3, rule: RotationRule): boolean {
  return rule === 'any' || isSingleTurn(angles, rule === 'steps' ? ROTATION_STEP : 0);
}

export const isInRange = (value: number): boolean => value >= ELEMENT_RANGE[0] && value <= ELEMENT_RANGE[1];

export const fitsRange = (cube: Cube): boolean => cube.from.every(isInRange) && cube.to.every(isInRange);

/**
 * Only an element's corners before its rotation have to be in range. So this moves them as near `target` as the axis
 * allows, and picks the pivot from which the rotation swings them back to where the cube was.
 */
function swungFrom(cube: Cube, target: Vec3): Cube {
  const axis = AXES.find((candidate) => cube.rotation[candidate] !== 0);
  if (axis === undefined) return cube;
  const shift = perAxis((other) => (other === axis ? 0 : target[other] - cube.origin[other]));
  const halfAngle = (cube.rotation[axis] / 2) * RADIANS_PER_DEGREE;
  // The pivot lies on the perpendicular bisector of the shift.
  const aside = cross(
    shift,
    perAxis((other) => (other === axis ? 1 / Math.tan(halfAngle) : 0)),
  );
  const origin = add(cube.origin, scaled(add(shift, aside), 0.5));
  return { ...cube, from: add(cube.from, shift), to: add(cube.to, shift), origin };
}
