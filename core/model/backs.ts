// Blockbench shows a face from both sides, so authors paint a flat cube on one. The games show a face from the front.
import { type DrawnFace, drawnFaces } from './faces';
import { drawnBox, SIDE_CORNERS, sizeOf } from './geometry';
import type { Bone, Cube, Face, Model, Side } from './model';
import type { Paint } from './paint';

/** Authors give a plane up to this much thickness, to stop it flickering. */
const FLAT = 0.1 + 1e-6;
const isFlat = (extent: number): boolean => Math.abs(extent) <= FLAT;

/** By the axis that they lie across. */
const OPPOSITES = [
  ['east', 'west'],
  ['up', 'down'],
  ['north', 'south'],
] as const;

/** The model with each flat cube's picture on its clear or removed side too. Bones that need none stay the same objects. */
export function withBacks(model: Model, paint: Paint): Model {
  const backed = (cube: Cube): Cube => withBack(cube, model, paint);
  const bones = model.bones.map((bone): Bone => {
    const cubes = bone.cubes.map(backed);
    return cubes.every((cube, index) => cube === bone.cubes[index]) ? bone : { ...bone, cubes };
  });
  return { ...model, bones, unlistedCubes: model.unlistedCubes.map(backed) };
}

function withBack(cube: Cube, { textures }: Model, paint: Paint): Cube {
  const size = sizeOf(drawnBox(cube));
  const axis = size.findIndex(isFlat);
  if (axis < 0 || axis !== size.findLastIndex(isFlat)) return cube;

  const sides: readonly Side[] = OPPOSITES[axis]!;
  const [front, other] = drawnFaces(cube, textures).filter((face) => sides.includes(face.side) && !paint.isClear(face));
  if (!front || other || textures[front.texture]!.oneSided) return cube;
  const back = sides.find((side) => side !== front.side)!;
  return { ...cube, faces: { ...cube.faces, [back]: seenFrom(back, front, axis) } };
}

/** The face that has the same texel at each place as `front`. */
function seenFrom(back: Side, { side, uv: [u1, v1, u2, v2], rotation, texture }: DrawnFace, axis: number): Face {
  const underTopRight = SIDE_CORNERS[side][(1 + rotation / 90) % 4]!;
  const turns = SIDE_CORNERS[back].indexOf(underTopRight ^ (1 << axis));
  // Half a turn is the same as flipping both ways.
  return { uv: turns < 2 ? [u2, v1, u1, v2] : [u1, v2, u2, v1], rotation: (turns % 2) * 90, texture };
}
