import { lerp } from '../base/math/scalar';
import { type Axis, AXES, perAxis } from '../base/math/vector';
import { SIDE_CORNERS } from '../model/geometry';
import { type Cube, type Face, type Side, SIDES } from '../model/model';

/** How many pieces `splitCube` makes. */
export const pieceCount = (cube: Cube, longest: number): number =>
  AXES.reduce<number>((count, axis) => count * slicesAlong(cube, axis, longest), 1);

const slicesAlong = ({ from, to }: Cube, axis: Axis, longest: number): number =>
  Math.max(1, Math.ceil(Math.abs(to[axis] - from[axis]) / longest - 1e-9));

/** A flattened cube in equal pieces, none longer than `longest`. Each keeps its share of the picture; cut faces are removed. */
export function splitCube(cube: Cube, longest: number): Cube[] {
  return AXES.reduce(
    (pieces, axis) => pieces.flatMap((piece) => slice(piece, axis, slicesAlong(piece, axis, longest))),
    [cube],
  );
}

function slice(cube: Cube, along: Axis, count: number): Cube[] {
  if (count === 1) return [cube];
  return Array.from({ length: count }, (_, index) => {
    const [start, end] = [index / count, (index + 1) / count];
    const cut = (corner: 'from' | 'to', share: number): Cube['from'] =>
      perAxis((axis) => (axis === along ? lerp(cube.from[axis], cube.to[axis], share) : cube[corner][axis]));
    const faces: Cube['faces'] = {};
    for (const side of SIDES) {
      const face = cube.faces[side] && sliceFace(cube.faces[side], side, along, start, end);
      if (face) faces[side] = face;
    }
    return { ...cube, from: cut('from', start), to: cut('to', end), faces };
  });
}

function sliceFace(face: Face, side: Side, along: Axis, start: number, end: number): Face | undefined {
  // The cube's corners under the UV's top left, top right and bottom left, and whether each is at the far end.
  const [first, acrossU, , downV] = [0, 1, 2, 3].map((i) =>
    Boolean(SIDE_CORNERS[side][(i + face.rotation / 90) % 4]! & (1 << along)),
  );
  if (first === acrossU && first === downV) return (first ? end === 1 : start === 0) ? face : undefined;

  const [from, to] = first ? [1 - end, 1 - start] : [start, end];
  const [u1, v1, u2, v2] = face.uv;
  return {
    ...face,
    uv:
      first === acrossU
        ? [u1, lerp(v1, v2, from), u2, lerp(v1, v2, to)]
        : [lerp(u1, u2, from), v1, lerp(u1, u2, to), v2],
  };
}
