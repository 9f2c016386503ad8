// A cube looks the same in 24 orientations, if its faces and their UVs are carried along.
// That is how a rotation that a client does not accept becomes one that it does.
import { type Affine, anglesOf, inverseOf, productOf, rotationOf, transformPoint } from '../base/math/affine';
import { clamp, RADIANS_PER_DEGREE, round } from '../base/math/scalar';
import { add, type Axis, AXES, isZero, ONE, perAxis, subtract, type Vec3 } from '../base/math/vector';
import { centreOf, drawnBox, SIDE_CORNERS } from './geometry';
import { type Cube, SIDES } from './model';

const QUARTERS = [0, 90, 180, 270];

/** The 24 rotations that map the axes onto the axes, the identity first. */
export const ORIENTATIONS: readonly Affine[] = [
  ...new Map(
    QUARTERS.flatMap((x) => QUARTERS.flatMap((y) => QUARTERS.map((z) => rotationOf([x, y, z]))))
      .map((m) => m.map((value) => round(value, 0)) as Affine)
      .map((m) => [m.join(), m]),
  ).values(),
];

export interface SingleTurn {
  orientation: Affine;
  /** At most one of these is not 0, and it lies within ±45°. */
  angles: Vec3;
  /** How far this is from the rotation that was asked for, in degrees. */
  error: number;
}

/** Rotations nearer than this, in degrees, count as equal: authors' angles are rounded to a few decimals. */
export const SAME_ROTATION = 0.01;

/** The orientation and the turn about one axis, in multiples of `step` degrees if given, nearest to a rotation. */
export function nearestSingleTurn(rotation: Affine, step = 0): SingleTurn {
  let best: SingleTurn | undefined;
  for (const orientation of ORIENTATIONS) {
    const rest = productOf(rotation, inverseOf(orientation));
    for (const axis of AXES) {
      const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
      // Row r, column c is at 4r + c, so the diagonal is at multiples of 5.
      const sin = rest[b * 4 + a]! - rest[a * 4 + b]!;
      const cos = rest[a * 5]! + rest[b * 5]!;
      const free = clamp(Math.atan2(sin, cos) / RADIANS_PER_DEGREE, -45, 45);
      const angle = step ? Math.round(free / step) * step + 0 : round(free);
      const radians = angle * RADIANS_PER_DEGREE;
      // The trace of the rotation that is left over is 1 + 2·cos of its angle.
      const trace = rest[axis * 5]! + cos * Math.cos(radians) + sin * Math.sin(radians);
      const error = Math.acos(clamp((trace - 1) / 2, -1, 1)) / RADIANS_PER_DEGREE;
      if (!best || error < best.error - 1e-4)
        best = { orientation, angles: perAxis((i) => (i === axis ? angle : 0)), error };
    }
    if (best!.error < 1e-4) break;
  }
  return best!;
}

/** The orientation nearest to a rotation, and the angles about all three axes that make up the rest. */
export function leastFreeTurn(rotation: Affine): Omit<SingleTurn, 'error'> {
  const likeness = (m: Affine): number => m.reduce((sum, value, i) => sum + value * rotation[i]!, 0);
  const orientation = ORIENTATIONS.reduce((a, b) => (likeness(b) > likeness(a) + 1e-9 ? b : a));
  const angles = anglesOf(productOf(rotation, inverseOf(orientation)));
  return { orientation, angles: perAxis((axis) => round(angles[axis])) };
}

/** Whether angles are a turn about at most one axis, within ±45°, in multiples of `step` if given. */
export function isSingleTurn(angles: Vec3, step = 0): boolean {
  const turned = angles.filter((angle) => angle !== 0);
  return turned.length <= 1 && turned.every((angle) => Math.abs(angle) <= 45 && (!step || angle % step === 0));
}

/** The same cube with inflate, stretch and rescale worked into its corners. */
export function flattened(cube: Cube): Cube {
  const { from, to } = drawnBox(cube);
  return { ...cube, from, to, inflate: 0, stretch: ONE, rescale: false };
}

/** Where a cube's middle is, after its own rotation. */
export function turnedCentre(cube: Cube): Vec3 {
  const centre = centreOf(cube);
  if (isZero(cube.rotation)) return centre;
  return add(cube.origin, transformPoint(rotationOf(cube.rotation), subtract(centre, cube.origin)));
}

/** A flattened cube in another orientation, with its middle at `centre` and turned about that point. */
export function reoriented(cube: Cube, { orientation, angles }: Omit<SingleTurn, 'error'>, centre: Vec3): Cube {
  const sourceAxes = perAxis((axis) => AXES.find((column) => orientation[axis * 4 + column] !== 0)!) as readonly Axis[];
  const half = perAxis((axis) => (cube.to[sourceAxes[axis]!] - cube.from[sourceAxes[axis]!]) / 2);
  const movedCorner = (corner: number): number =>
    sourceAxes.reduce<number>((moved, source, axis) => {
      const atEnd = Boolean(corner & (1 << source)) === orientation[axis * 4 + source]! > 0;
      return atEnd ? moved | (1 << axis) : moved;
    }, 0);

  const faces: Cube['faces'] = {};
  for (const side of SIDES) {
    const face = cube.faces[side];
    if (!face) continue;
    const corners = SIDE_CORNERS[side].map(movedCorner);
    const target = SIDES.find((other) => corners.every((corner) => SIDE_CORNERS[other].includes(corner)))!;
    faces[target] = { ...face, rotation: (face.rotation + 90 * SIDE_CORNERS[target].indexOf(corners[0]!)) % 360 };
  }
  const [from, to] = [subtract(centre, half), add(centre, half)];
  return { ...cube, from, to, origin: centre, rotation: angles, boxUv: false, faces };
}
