import type { Affine } from '../../base/math/affine';
import { add, cross, dot, ONE, scaled, type Vec3, ZERO } from '../../base/math/vector';
import type { Cube, Face } from '../../model/model';
import { leastFreeTurn, reoriented } from '../../model/reorient';
import type { Grid } from './grid';

/** The cube of no thickness that has `face` on a grid's rectangle. */
export function flatCube(name: string, { across, down, triangles }: Grid, face: Face): Cube {
  const [x, y] = [across.direction, scaled(down.direction, -1)];
  const z = cross(x, y);
  const centre = [across, down]
    .map(({ direction, from, to }) => scaled(direction, (from + to) / 2))
    .reduce(add, scaled(z, dot(z, triangles[0]![0].point)));
  const size: Vec3 = [across.to - across.from, down.to - down.from, 0];
  const upright: Cube = {
    name,
    uuid: '',
    from: ZERO,
    to: size,
    origin: ZERO,
    rotation: ZERO,
    inflate: 0,
    stretch: ONE,
    rescale: false,
    visible: true,
    exported: true,
    boxUv: false,
    faces: { south: face },
  };
  // The server sizes and centres a bone by its cubes before their rotation, so each is turned as little as it can be.
  const rotation: Affine = [x[0], y[0], z[0], 0, x[1], y[1], z[1], 0, x[2], y[2], z[2], 0];
  return reoriented(upright, leastFreeTurn(rotation), centre);
}
