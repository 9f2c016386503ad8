// Some releases place the nameplate and the lean's pivot by the lowest and highest cube as written: no inflate, no
// rotation, seen or not. Baking rewrites cubes, so this brings those two heights back.
import { add, ONE, scaled, subtract, type Vec3, ZERO } from '../base/math/vector';
import { sizeOf, writtenHeights } from '../model/geometry';
import type { Cube, Model } from '../model/model';
import type { Rig } from './rig';

/** In pixels. */
const UNNOTICED = 0.25;

export function keepHeights(rig: Rig, source: Model): void {
  const wanted = writtenHeights(source);
  if (!wanted) return;
  for (const bone of rig.bones) bone.cubes = bone.cubes.map((cube) => writtenWithin(cube, wanted));
  const { lowest, highest } = writtenHeights(rig) ?? { lowest: Infinity, highest: -Infinity };
  if (lowest > wanted.lowest + UNNOTICED) mark(rig, source, 'bottom', wanted.lowest);
  if (highest < wanted.highest - UNNOTICED) mark(rig, source, 'top', wanted.highest);
}

/** The same shape, with as much of what juts out as can be written as inflate. */
function writtenWithin(cube: Cube, { lowest, highest }: { lowest: number; highest: number }): Cube {
  const beyond = Math.max(cube.to[1] - highest, lowest - cube.from[1]);
  const inflate = Math.min(beyond, Math.min(...sizeOf(cube)) / 2);
  if (inflate < 1e-4 || cube.inflate !== 0) return cube;
  const inset = scaled(ONE, inflate);
  return { ...cube, from: add(cube.from, inset), to: subtract(cube.to, inset), inflate };
}

/** A bare point in a hidden bone, which costs no entity. */
function mark(rig: Rig, source: Model, end: string, height: number): void {
  const point: Vec3 = [0, height, 0];
  const like = source.bones.flatMap(({ cubes }) => cubes)[0]!;
  const cube = { ...like, name: end, uuid: rig.claim(''), from: point, to: point, origin: point, rotation: ZERO };
  rig.bones[rig.addHidden(end, { parent: 0, origin: point })]!.cubes = [{ ...cube, inflate: 0, faces: {} }];
}
