// Between a graph's own numbers and the box that it is drawn in.
import { clamp, lerp, round } from '#core/base/math/scalar';
import { type Extent, grainOf, type Graph, type GraphHandle, type GraphPoint, toGrain } from './graph';

/** What the box shows. */
export interface PlotView {
  x: Extent;
  y: Extent;
}

/** A drag leaves a coordinate as it is written until the pointer has gone this many pixels that way. */
const SLACK = 4;

/** It takes in 0, 1, the line and every handle. */
export function viewOf({ domain, line, handles }: Graph): PlotView {
  const xs = [...domain, ...handles.map(({ x }) => x)];
  const ys = [0, 1, ...line.map(({ y }) => y), ...handles.map(({ y }) => y)].map((y) => round(y, 6));
  const [least, most] = [Math.min(...ys), Math.max(...ys)];
  const step = 10 * grainOf([least, most]);
  const outwards = (y: number, way: (steps: number) => number): number => round(way(round(y / step, 6)) * step, 10);
  return { x: [Math.min(...xs), Math.max(...xs)], y: [outwards(least, Math.floor), outwards(most, Math.ceil)] };
}

/** As percentages of the box, from its top left. */
export const placeIn = ({ x, y }: PlotView, point: GraphPoint): GraphPoint => ({
  x: round((100 * (point.x - x[0])) / (x[1] - x[0]), 2),
  y: round((100 * (y[1] - point.y)) / (y[1] - y[0]), 2),
});

/** `across` and `down` are fractions of the box. */
export const pointIn = ({ x, y }: PlotView, across: number, down: number): GraphPoint => ({
  x: lerp(...x, clamp(across, 0, 1)),
  y: toGrain(lerp(...y, 1 - clamp(down, 0, 1)), grainOf(y)),
});

/** Where a handle goes when the pointer has moved by so many pixels in a box of this size. */
export function dragged(
  handle: GraphHandle,
  view: PlotView,
  moved: GraphPoint,
  { width, height }: { width: number; height: number },
): GraphPoint {
  const along = (pixels: number, size: number, [least, most]: Extent): number =>
    Math.abs(pixels) < SLACK ? 0 : (pixels / size) * (most - least);
  return shifted(handle, view, { x: along(moved.x, width, view.x), y: along(-moved.y, height, view.y) });
}

/** Likewise for so many presses of the arrow keys. */
export const nudged = (handle: GraphHandle, view: PlotView, steps: GraphPoint): GraphPoint =>
  shifted(handle, view, { x: steps.x * grainOf(view.x), y: steps.y * grainOf(view.y) });

function shifted(handle: GraphHandle, view: PlotView, by: GraphPoint): GraphPoint {
  function along(axis: 'x' | 'y'): number {
    const range = handle[`${axis}Range`];
    if (!range || by[axis] === 0) return handle[axis];
    return clamp(toGrain(handle[axis] + by[axis], grainOf(view[axis])), ...range);
  }
  return { x: along('x'), y: along('y') };
}

/** The coordinates of `to` that differ. */
export const changesFrom = (from: GraphPoint, to: GraphPoint): Partial<GraphPoint> => ({
  ...(to.x !== from.x && { x: to.x }),
  ...(to.y !== from.y && { y: to.y }),
});

/** Halfway to the next node or stop, or from the last to the one before. */
export function placeBeside({ handles, domain }: Graph, { x }: GraphPoint): number {
  const others = [...handles.filter(({ stem }) => !stem).map((handle) => handle.x), ...domain].sort((a, b) => a - b);
  const from = clamp(x, ...domain);
  return (from + (others.find((other) => other > from) ?? others.findLast((other) => other < from)!)) / 2;
}
