import { type Affine, copy, identity, multiply } from '../base/math/affine';
import { shownCubes } from '../model/faces';
import { boundsOf, cornersOf, cubeCorners } from '../model/geometry';
import type { Playback } from '../views/playback/playback';
import { type SourceLink, sourceLinks } from '../views/playback/source-links';
import type { Preview } from '../views/preview';

interface Shape extends SourceLink {
  /** x, y, z, x, y, z…, in the served bone's space. */
  corners: Float64Array;
  /** The corners of the box round them, which cannot drift less than they do. */
  bounds: Float64Array;
}

const first = identity();
const second = identity();

/** Measures how far apart two views put the corners of a bone's cubes. Bones are those of the preview's `served`. */
export class DriftGauge {
  /** The bones that show any cubes. */
  readonly bones: readonly number[];
  private readonly shapes = new Map<number, Shape>();

  constructor(preview: Preview) {
    const links = sourceLinks(preview);
    preview.served.bones.forEach((bone, index) => {
      const link = links[index];
      const corners = shownCubes(bone).flatMap((cube) => cubeCorners(cube, bone));
      if (corners.length === 0 || !link) return;
      const box = boundsOf(corners.map((corner) => ({ from: corner, to: corner })));
      this.shapes.set(index, {
        corners: Float64Array.from(corners.flat()),
        bounds: Float64Array.from(cornersOf(box).flat()),
        ...link,
      });
    });
    this.bones = [...this.shapes.keys()];
  }

  /** In pixels, as the two are posed now. It may give 0 for a drift of `negligible` or less. Allocates nothing. */
  measure(bone: number, a: Playback, b: Playback, negligible = 0): number {
    const shape = this.shapes.get(bone);
    if (!shape) return 0;
    poseOf(first, a, bone, shape);
    poseOf(second, b, bone, shape);
    for (let i = 0; i < 12; i++) first[i]! -= second[i]!;
    return farthest(first, shape.bounds) > negligible ? farthest(first, shape.corners) : 0;
  }

  /** How far apart two poses of a served bone put its corners. */
  between(bone: number, a: Readonly<Affine>, b: Readonly<Affine>): number {
    for (let i = 0; i < 12; i++) first[i] = a[i]! - b[i]!;
    return farthest(first, this.shapes.get(bone)!.corners);
  }
}

function poseOf(out: Affine, { view, pose }: Playback, bone: number, shape: Shape): void {
  if (view === 'blockbench') multiply(copy(out, pose[shape.sourceBone]!), shape.toSource);
  else copy(out, pose[bone]!);
}

function farthest(m: Readonly<Affine>, points: Float64Array): number {
  let most = 0;
  for (let i = 0; i < points.length; i += 3) {
    const x = m[0] * points[i]! + m[1] * points[i + 1]! + m[2] * points[i + 2]! + m[3];
    const y = m[4] * points[i]! + m[5] * points[i + 1]! + m[6] * points[i + 2]! + m[7];
    const z = m[8] * points[i]! + m[9] * points[i + 1]! + m[10] * points[i + 2]! + m[11];
    const squared = x * x + y * y + z * z;
    if (squared > most) most = squared;
  }
  return Math.sqrt(most);
}
