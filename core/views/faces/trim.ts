import { clamp } from '../../base/math/scalar';
import { perAxis } from '../../base/math/vector';
import type { Image } from '../../files/host';
import type { UvRect } from '../../model/model';
import { type TexelCounter, texelCounter, texelsUnder } from '../../model/texel-counts';
import { type Mesh, type Quad, type Uv, uvFractions } from './mesh';

/**
 * Cuts each face down to the rectangle of it that is painted, and leaves out those that are wholly clear, so that its
 * bounds are those of what can be seen. Triangles and a flipbook's faces stay whole, as do those whose texture is not among `images`.
 */
export function trimmed({ quads, textures }: Mesh, images: readonly (Image | undefined)[]): Quad[] {
  const counters = images.map((image) => image && texelCounter(image, (alpha) => alpha > 0));
  return quads.flatMap((quad) => {
    const image = images[quad.texture];
    const { strip, sequence } = textures[quad.texture]!;
    if (!image || strip || sequence) return quad;
    const painted = paintedPart(quad, image, counters[quad.texture]!);
    if (!painted) return [];
    return quad.isTriangle ? quad : cutTo(quad, painted);
  });
}

function paintedPart(quad: Quad, image: Image, count: TexelCounter): UvRect | undefined {
  let [left, top, right, bottom] = texelsUnder(quad, image);
  if (!(count(left, top, right, bottom) > 0)) return undefined;
  while (count(left, top, left + 1, bottom) === 0) left++;
  while (count(right - 1, top, right, bottom) === 0) right--;
  while (count(left, top, right, top + 1) === 0) top++;
  while (count(left, bottom - 1, right, bottom) === 0) bottom--;
  return uvFractions([left, top, right, bottom], image.width, image.height);
}

function cutTo(quad: Quad, [left, top, right, bottom]: UvRect): Quad {
  const uvs = quad.uvs.map(([u, v]): Uv => [clamp(u, left, right), clamp(v, top, bottom)]);
  const corners = quad.corners.map((corner, index) => {
    const [next, previous] = [(index + 1) & 3, (index + 3) & 3];
    const towards = (other: number, axis: number): number =>
      shareOfEdge(quad.uvs[index]!, quad.uvs[other]!, uvs[index]!) * (quad.corners[other]![axis]! - corner[axis]!);
    return perAxis((axis) => corner[axis] + towards(next, axis) + towards(previous, axis));
  });
  return { ...quad, corners, uvs };
}

/** How far a point lies along an edge, which runs along U or along V. */
function shareOfEdge(from: Uv, to: Uv, point: Uv): number {
  const along = from[0] === to[0] ? 1 : 0;
  return from[along] === to[along] ? 0 : clamp((point[along] - from[along]) / (to[along] - from[along]), 0, 1);
}
