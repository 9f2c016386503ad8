// A bone's cubes, dealt into the fewest parts that the server can each show as one entity.
import {
  type Affine,
  anglesOf,
  identity,
  IDENTITY,
  inverseOf,
  productOf,
  rotationOf,
  transformPoint,
} from '../base/math/affine';
import { round } from '../base/math/scalar';
import { add, perAxis, subtract, type Vec3 } from '../base/math/vector';
import { LIMITS } from '../files/limits';
import { checkLimit } from '../model/check-limit';
import { drawnFaces, shownCubes } from '../model/faces';
import { type Box, boundsOf, sizeOf, spanOf } from '../model/geometry';
import type { Bone, Cube, Model } from '../model/model';
import {
  flattened,
  isSingleTurn,
  leastFreeTurn,
  nearestSingleTurn,
  ORIENTATIONS,
  reoriented,
  turnedCentre,
} from '../model/reorient';
import { LARGEST_BONE } from '../pack/java/elements';
import { fewestFrames } from './cube-frames';
import type { BakingRules } from './rules';
import { pieceCount, splitCube } from './split-cube';

export interface Part {
  /** The rest rotation of the bone that holds it, about the pivot of the author's bone. */
  frame: Affine;
  /** In that bone's coordinates. Without compacting, each is turned about at most one axis and by at most 45°. */
  cubes: Cube[];
}

export function partsOf(bone: Bone, model: Model, unevenlyScaled: boolean, rules: BakingRules): Part[] {
  const seen = shownCubes(bone.parent < 0 ? { ...bone, cubes: [...bone.cubes, ...model.unlistedCubes] } : bone)
    .filter((cube) => drawnFaces(cube, model.textures).length > 0)
    .map(flattened);
  checkLimit(
    seen.reduce((count, cube) => count + pieceCount(cube, LARGEST_BONE) - 1, 0),
    LIMITS.bones,
    'groups after baking',
  );
  const pieces = seen
    .flatMap((cube) => splitCube(cube, LARGEST_BONE))
    .filter((cube) => drawnFaces(cube, model.textures).length > 0);

  const inOwnFrame = pieces.length > 0 ? [{ frame: identity(), cubes: pieces }] : [];
  return (rules.compact ? inOwnFrame : fewestFrames(pieces, unevenlyScaled)).flatMap((framed) => {
    const frame = leastTurned(framed.frame);
    return withinSize(inFrame(framed.cubes, frame, bone.origin, rules)).map((cubes) => ({ frame, cubes }));
  });
}

/** The same picture from a bone that is turned by `frame` about `pivot`. */
export function inFrame(cubes: readonly Cube[], frame: Affine, pivot: Vec3, { compact }: BakingRules): Cube[] {
  const turnFor = compact ? leastFreeTurn : nearestSingleTurn;
  const undo = inverseOf(frame);
  return cubes.map((cube) => {
    const rotation = perAxis((axis) => round(cube.rotation[axis]));
    if (isUnturned(frame) && isSingleTurn(rotation)) return { ...cube, rotation };
    const centre = add(pivot, transformPoint(undo, subtract(turnedCentre(cube), pivot)));
    return reoriented(cube, turnFor(productOf(undo, rotationOf(cube.rotation))), centre);
  });
}

export const isUnturned = (frame: Affine): boolean => frame.every((value, i) => Math.abs(value - IDENTITY[i]!) < 1e-9);

/** Of the 24 frames with the same axes, the one with the smallest angles, which is the furthest from ±90°. */
function leastTurned(frame: Affine): Affine {
  if (isUnturned(frame)) return frame;
  const size = (m: Affine): number => Math.hypot(...anglesOf(m));
  return ORIENTATIONS.map((orientation) => productOf(frame, orientation)).reduce((a, b) => (size(b) < size(a) ? b : a));
}

/** Older groups lie too far back to take another cube, in all but a vast bone. */
const OPEN_GROUPS = 32;

/** First fit, in order along the longest side, so that neighbours end up together. */
function withinSize(cubes: Cube[]): Cube[][] {
  const fits = (box: Box): boolean => Math.max(...sizeOf(box)) <= LARGEST_BONE + 1e-9;
  const whole = boundsOf(cubes.map(spanOf));
  if (fits(whole)) return [cubes];

  const size = sizeOf(whole);
  const longest = size.indexOf(Math.max(...size));
  const groups: { box: Box; cubes: Cube[] }[] = [];
  for (const cube of cubes.toSorted((a, b) => a.from[longest]! - b.from[longest]!)) {
    const span = spanOf(cube);
    let group = groups.slice(-OPEN_GROUPS).find(({ box }) => fits(boundsOf([box, span])));
    if (!group) groups.push((group = { box: span, cubes: [] }));
    group.box = boundsOf([group.box, span]);
    group.cubes.push(cube);
  }
  return groups.map((group) => group.cubes);
}
