// Which texel of the author's texture each texel of a grid shows.
import { clamp } from '../../base/math/scalar';
import { dot } from '../../base/math/vector';
import type { Image } from '../../files/host';
import type { Triangle } from '../../model/mesh-element';
import { cellsOf, type Grid } from './grid';

/** How far paint may reach past an edge, in pixels. Leaning outwards keeps the seams between faces nearly shut. */
const OVERHANG = 0.23;
export const NO_TEXEL = -1;

/** Row by row, an index into the texels of `frame`, or `NO_TEXEL` outside the faces. */
export function cutOut({ triangles, across, down }: Grid, frame: Image): Int32Array {
  const [columns, rows] = [cellsOf(across), cellsOf(down)];
  const texels = new Int32Array(columns * rows).fill(NO_TEXEL);
  // Where faces meet or overlap, the nearest shows, and a painted one before a clear one.
  const distances = new Float32Array(texels.length).fill(Infinity);

  for (const triangle of triangles) {
    const xs = triangle.map(({ point }) => dot(point, across.direction) - across.zero);
    const ys = triangle.map(({ point }) => dot(point, down.direction) - down.zero);
    const edges = edgesOf(xs, ys, across.cell, down.cell);
    const [top, bottom] = touched(ys, down.cell, rows);
    const [left, right] = touched(xs, across.cell, columns);
    const depths = [0, 0, 0];
    for (let row = top; row <= bottom; row++) {
      const y = (row + 0.5) * down.cell;
      const [first, last] = runWithin(edges, y, across.cell, left, right);
      for (let column = first; column <= last; column++) {
        const x = (column + 0.5) * across.cell;
        for (let i = 0; i < 3; i++) depths[i] = edges[i]!.x * x + edges[i]!.y * y + edges[i]!.offset;
        const texel = texelAt(triangle, edges, depths, frame);
        const isClear = frame.pixels[4 * texel + 3] === 0;
        const distance = Math.max(0, -depths[0]!, -depths[1]!, -depths[2]!) + (isClear ? 1e-4 : 0);
        const at = row * columns + column;
        if (distance >= distances[at]!) continue;
        distances[at] = distance;
        texels[at] = texel;
      }
    }
  }
  return texels;
}

/** A point lies `x·X + y·Y + offset` pixels inside it. */
interface Edge {
  x: number;
  y: number;
  offset: number;
  /** How far inside it the opposite corner lies. */
  height: number;
  /** How far outside it the middle of a painted texel may lie. */
  bleed: number;
}

/** Each is opposite the corner of the same index. */
function edgesOf(xs: number[], ys: number[], cellWidth: number, cellHeight: number): Edge[] {
  return [0, 1, 2].map((corner) => {
    const [a, b] = [(corner + 1) % 3, (corner + 2) % 3];
    const [dx, dy] = [xs[b]! - xs[a]!, ys[b]! - ys[a]!];
    const side = (dx * (ys[corner]! - ys[a]!) - dy * (xs[corner]! - xs[a]!)) / Math.hypot(dx, dy);
    const unit = Math.sign(side) / Math.hypot(dx, dy);
    const [x, y] = [-dy * unit, dx * unit];
    const halfTexel = (Math.abs(x) * cellWidth + Math.abs(y) * cellHeight) / 2;
    const bleed = Math.max(1e-3, Math.min(halfTexel - 1e-3, OVERHANG - halfTexel));
    return { x, y, offset: -x * xs[a]! - y * ys[a]!, height: Math.abs(side), bleed };
  });
}

function touched(places: number[], cell: number, count: number): [first: number, last: number] {
  const at = (place: number): number => clamp(Math.floor(place / cell), 0, count - 1);
  return [at(Math.min(...places) + 1e-4), at(Math.max(...places) - 1e-4)];
}

/** The columns of one row that are painted. */
function runWithin(edges: Edge[], y: number, cell: number, first: number, last: number): [number, number] {
  for (const edge of edges) {
    const room = edge.y * y + edge.offset + edge.bleed;
    const crossing = -room / edge.x / cell - 0.5;
    if (edge.x > 0) first = Math.max(first, Math.ceil(crossing));
    else if (edge.x < 0) last = Math.min(last, Math.floor(crossing));
    else if (room < 0) return [0, -1];
  }
  return [first, last];
}

/** A point outside takes the colour just inside, and not that of whatever lies next to the face in the texture. */
function texelAt(triangle: Triangle, edges: Edge[], depths: number[], { width, height }: Image): number {
  let [u, v, sum] = [0, 0, 0];
  for (let i = 0; i < 3; i++) {
    const weight = Math.max(1e-5, depths[i]! / edges[i]!.height);
    u += weight * (triangle[i]!.uv[0] - triangle[0].uv[0]);
    v += weight * (triangle[i]!.uv[1] - triangle[0].uv[1]);
    sum += weight;
  }
  const column = clamp(Math.floor(triangle[0].uv[0] + u / sum), 0, width - 1);
  return clamp(Math.floor(triangle[0].uv[1] + v / sum), 0, height - 1) * width + column;
}
