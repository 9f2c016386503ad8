import { type Affine, copy, identity, IDENTITY, rotate, scale, transformPoint, translate } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { add, perAxis, scaled, subtract, type Vec3, ZERO } from '../base/math/vector';
import type { Bone, Cube, Model, Side } from './model';
import { isSeatName } from './names';

export interface Box {
  from: Vec3;
  to: Vec3;
}

export const centreOf = (box: Box): Vec3 => scaled(add(box.from, box.to), 0.5);
export const sizeOf = (box: Box): Vec3 => subtract(box.to, box.from);

/** Corners are numbered 0 to 7: the bits 1, 2 and 4 take `to` on X, Y and Z. */
export function cornerOf({ from, to }: Box, corner: number): Vec3 {
  return [corner & 1 ? to[0] : from[0], corner & 2 ? to[1] : from[1], corner & 4 ? to[2] : from[2]];
}

export const cornersOf = (box: Box): Vec3[] => [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => cornerOf(box, corner));

/** Each side's corners, clockwise from the top left of its unturned UV, seen from outside. */
export const SIDE_CORNERS: Readonly<Record<Side, readonly [number, number, number, number]>> = {
  north: [3, 2, 0, 1],
  east: [7, 3, 1, 5],
  south: [6, 7, 5, 4],
  west: [2, 6, 4, 0],
  up: [2, 3, 7, 6],
  down: [4, 5, 1, 0],
};

/** A cube after `inflate`, as the server measures it. An axis that inflating would invert collapses to its middle. */
export function inflatedBox({ from, to, inflate }: Pick<Cube, 'from' | 'to' | 'inflate'>): Box {
  if (inflate === 0) return { from, to };
  const growth = perAxis((axis) => Math.max(inflate, (from[axis] - to[axis]) / 2));
  return { from: subtract(from, growth), to: add(to, growth) };
}

/** A cube as it is drawn, before its rotation: inflated, stretched and rescaled. */
export function drawnBox(cube: Omit<Cube, 'name' | 'uuid' | 'visible' | 'exported' | 'boxUv' | 'faces'>): Box {
  const box = inflatedBox(cube);
  const { stretch } = cube;
  const isStretched = stretch[0] !== 1 || stretch[1] !== 1 || stretch[2] !== 1;
  const stretched = isStretched ? scaledAbout(box, centreOf(box), stretch) : box;
  if (!cube.rescale) return stretched;
  const [x, y, z] = perAxis((axis) => {
    const angle = Math.abs(cube.rotation[axis]) % 90;
    return 1 / Math.cos(Math.min(angle, 90 - angle) * RADIANS_PER_DEGREE);
  });
  return scaledAbout(stretched, cube.origin, [y * z, x * z, x * y]);
}

function scaledAbout(box: Box, fixed: Vec3, factors: Vec3): Box {
  const m = translate(scale(translate(identity(), ...fixed), ...factors), ...scaled(fixed, -1));
  return { from: transformPoint(m, box.from), to: transformPoint(m, box.to) };
}

/** From a cube's own coordinates to its bone's space, whose origin is the bone's pivot. */
export function cubeToBone(
  { origin, rotation }: Pick<Cube, 'origin' | 'rotation'>,
  bone: Pick<Bone, 'origin'>,
): Affine {
  const m = translate(identity(), ...subtract(origin, bone.origin));
  return translate(rotate(m, ...rotation), ...scaled(origin, -1));
}

/** A drawn cube's eight corners in its bone's space. */
export function cubeCorners(cube: Cube, bone: Pick<Bone, 'origin'>): Vec3[] {
  const m = cubeToBone(cube, bone);
  return cornersOf(drawnBox(cube)).map((corner) => transformPoint(m, corner));
}

/** From the smallest `from` to the largest `to`. There must be a box. */
export function boundsOf(boxes: readonly Box[]): Box {
  return boxes.reduce((all, box) => ({
    from: perAxis((axis) => Math.min(all.from[axis], box.from[axis])),
    to: perAxis((axis) => Math.max(all.to[axis], box.to[axis])),
  }));
}

/** The box round a cube as it is written, without its rotation, even if it is inside out. */
export const spanOf = ({ from, to }: Box): Box =>
  boundsOf([
    { from, to },
    { from: to, to: from },
  ]);

/** How low and how high the cubes reach as they are written, without rotation or inflate. Nothing without cubes. */
export function writtenHeights({ bones }: Pick<Model, 'bones'>): { lowest: number; highest: number } | undefined {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const { from, to } of bones.flatMap(({ cubes }) => cubes)) {
    lowest = Math.min(lowest, from[1], to[1]);
    highest = Math.max(highest, from[1], to[1]);
  }
  return lowest > highest ? undefined : { lowest, highest };
}

/** The point at which the server stands a bone's entity: the middle of all its cubes, ignoring their rotation. */
export function boneCentre(bone: Pick<Bone, 'name' | 'origin' | 'cubes'>): Vec3 {
  if (bone.cubes.length > 0) return centreOf(boundsOf(bone.cubes.map(inflatedBox)));
  return isSeatName(bone.name) ? bone.origin : ZERO;
}

/** For each bone at rest, from its own space to model space, as Blockbench poses it. */
export function restPose({ bones }: Pick<Model, 'bones'>): Affine[] {
  const pose: Affine[] = [];
  for (const bone of bones) {
    const m = copy(identity(), pose[bone.parent] ?? IDENTITY);
    translate(m, ...subtract(bone.origin, bones[bone.parent]?.origin ?? ZERO));
    pose.push(rotate(m, ...bone.rotation));
  }
  return pose;
}
