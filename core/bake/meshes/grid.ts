// The rectangle that holds some faces of one plane, and the texels that draw them on it.
import { cross, dot, length, scaled, subtract, type Vec3 } from '../../base/math/vector';
import { areaVector, type Triangle } from '../../model/mesh-element';
import type { Facet } from './planes';

/** One side of the rectangle. A point lies at `dot(point, direction)` along it. */
export interface Ruler {
  direction: Vec3;
  from: number;
  to: number;
  /** Where the first texel starts, and how long each is. */
  zero: number;
  cell: number;
}

/** As seen from the front. The triangles' UVs are in texels of the author's texture. */
export interface Grid {
  triangles: Triangle[];
  across: Ruler;
  down: Ruler;
  /** Whether its texels are the author's texture itself, so that none need be made. */
  isOriginal: boolean;
}

export interface GridRules {
  /** Of the author's texture, in texels. */
  size: readonly [width: number, height: number];
  /** How many of the author's texels one of ours may span, where the two cannot be lined up. */
  blur: number;
}

/** The longest texel that can follow a slanted edge, in pixels. */
const OUTLINE_CELL = 0.25;
/** In texels. Authors' numbers are rounded. */
const ROUNDING = 0.02;

export const cellsOf = ({ to, zero, cell }: Ruler): number => Math.max(1, Math.ceil((to - zero) / cell - 1e-6));
export const texelsOf = ({ across, down, isOriginal }: Grid): number =>
  isOriginal ? 0 : (cellsOf(across) + 2) * (cellsOf(down) + 2);
export const areaOf = (triangles: readonly Triangle[]): number =>
  triangles.reduce((sum, triangle) => sum + length(areaVector(triangle)) / 2, 0);

/** One that is lined up with the author's texels keeps every colour exactly, which is worth twice the room. */
export function bestGrid(facets: readonly Facet[], normal: Vec3, rules: GridRules): Grid {
  const triangles = facets.flat();
  const largest = triangles.reduce((a, b) => (areaOf([b]) > areaOf([a]) ? b : a));
  const linedUp = linedUpGrid(facets, largest, normal, rules);
  if (linedUp?.isOriginal) return linedUp;
  const alongEdges = largest
    .map(({ point }, i) => freeGrid(triangles, subtract(largest[(i + 1) % 3]!.point, point), normal, rules))
    .reduce((a, b) => (texelsOf(b) < texelsOf(a) ? b : a));
  return linedUp && texelsOf(linedUp) <= 2 * texelsOf(alongEdges) ? linedUp : alongEdges;
}

function spansOf(triangles: readonly Triangle[], along: Vec3, normal: Vec3): Omit<Ruler, 'zero' | 'cell'>[] {
  const down = cross(along, normal);
  return [cross(normal, down), down].map((vector) => {
    const direction = scaled(vector, 1 / length(vector));
    let [from, to] = [Infinity, -Infinity];
    for (const triangle of triangles) {
      for (const { point } of triangle) {
        from = Math.min(from, dot(point, direction));
        to = Math.max(to, dot(point, direction));
      }
    }
    return { direction, from, to };
  });
}

function freeGrid(triangles: Triangle[], along: Vec3, normal: Vec3, { blur }: GridRules): Grid {
  const spans = spansOf(triangles, along, normal);
  let steepest = 0;
  for (const triangle of triangles) {
    for (const slope of uvSlopes(triangle)) {
      steepest = Math.max(
        steepest,
        Math.abs(dot(slope, spans[0]!.direction)) + Math.abs(dot(slope, spans[1]!.direction)),
      );
    }
  }
  const longest = Math.min(OUTLINE_CELL, blur / steepest);
  const [across, down] = spans.map((span): Ruler => {
    const extent = span.to - span.from;
    return { ...span, zero: span.from, cell: extent / Math.ceil(extent / longest) };
  });
  return { triangles, across: across!, down: down!, isOriginal: false };
}

/** For U and for V, the direction in which it grows, in texels a pixel. */
function uvSlopes(triangle: Triangle): Vec3[] {
  const [a, b, c] = triangle;
  const area = areaVector(triangle);
  return [0, 1].map((i) => {
    const [toB, toC] = [b.uv[i]! - a.uv[i]!, c.uv[i]! - a.uv[i]!];
    const level = subtract(scaled(subtract(b.point, a.point), toC), scaled(subtract(c.point, a.point), toB));
    return scaled(cross(area, level), 1 / dot(area, area));
  });
}

/** Nothing unless the texels of every triangle fall on those of `lead`, and these are square to each other. */
function linedUpGrid(facets: readonly Facet[], lead: Triangle, normal: Vec3, rules: GridRules): Grid | undefined {
  const triangles = facets.flat();
  const slopes = uvSlopes(lead);
  if (length(cross(slopes[0]!, slopes[1]!)) < 1e-9) return undefined;
  const rulers = spansOf(triangles, slopes[0]!, normal).map((span, i): Ruler => {
    const cell = 1 / dot(slopes[i]!, span.direction);
    return { ...span, zero: dot(lead[0].point, span.direction) - lead[0].uv[i]! * cell, cell };
  });
  const inCells = (point: Vec3): number[] =>
    rulers.map(({ direction, zero, cell }) => (dot(point, direction) - zero) / cell);
  if (!triangles.every((triangle) => fallsOn(triangle, inCells))) return undefined;

  const [across, down] = rulers as [Ruler, Ruler];
  const isOwnTexel = ({ point, uv }: Triangle[0]): boolean =>
    inCells(point).every((value, i) => isNear(value, uv[i]!) && uv[i]! >= 0 && uv[i]! <= rules.size[i]!);
  if (triangles.every((triangle) => triangle.every(isOwnTexel)) && fills(triangles, across, down))
    return { triangles, across, down, isOriginal: true };
  if (rules.blur === Infinity) return undefined;

  const followsTexels = facets.every((facet) => {
    const [width, height] = spansOf(facet, slopes[0]!, normal);
    return fills(facet, width!, height!) && facet.flat().every(({ point }) => inCells(point).every(isWhole));
  });
  const divided = (ruler: Ruler): Ruler => {
    const whole = Math.abs(ruler.cell);
    const cell = followsTexels ? whole : whole / Math.ceil(whole / OUTLINE_CELL - 1e-3);
    return { ...ruler, cell, zero: ruler.zero + Math.floor((ruler.from - ruler.zero) / cell + 1e-6) * cell };
  };
  return { triangles, across: divided(across), down: divided(down), isOriginal: false };
}

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING;
const isWhole = (value: number): boolean => isNear(value, Math.round(value));

/** Its texture may be shifted by whole texels, flipped, or turned by quarters. */
function fallsOn(triangle: Triangle, inCells: (point: Vec3) => number[]): boolean {
  const cells = triangle.map(({ point }) => inCells(point));
  const follows = (uv: number, axis: number, sign: number): boolean => {
    const shifts = triangle.map((corner, i) => corner.uv[uv]! - sign * cells[i]![axis]!);
    return shifts.every((shift) => isNear(shift, Math.round(shifts[0]!)));
  };
  return [0, 1].every((uv) => [0, 1].some((axis) => follows(uv, axis, 1) || follows(uv, axis, -1)));
}

/** Whether the triangles cover the whole rectangle. */
function fills(triangles: readonly Triangle[], ...sides: Omit<Ruler, 'zero' | 'cell'>[]): boolean {
  const [across, down] = sides as [Ruler, Ruler];
  const whole = (across.to - across.from) * (down.to - down.from);
  const hasCorner = (x: number, y: number): boolean =>
    triangles.some((triangle) =>
      triangle.some(({ point }) => isNear(dot(point, across.direction), x) && isNear(dot(point, down.direction), y)),
    );
  return (
    Math.abs(areaOf(triangles) - whole) <= 2e-4 * whole &&
    [across.from, across.to].every((x) => hasCorner(x, down.from) && hasCorner(x, down.to))
  );
}
