import { round } from '../../base/math/scalar';
import { VIEW_NAMES, VIEWS } from '../../views/playback/playback';
import { type AnimationDriftByTick, type Drift, largestDrift, PAIRS } from '../drift';
import type { Sketch, SketchFace } from '../sketch';
import { html, type Markup } from './html';

const GRAPH_POINTS = 80;
/** The units across a sketch, whose points are whole numbers. */
const SKETCH_SIZE = 600;
const SKETCH_MARGIN = 20;

/** Drift through an animation. Its height is the largest drift, but at least a pixel. */
export function driftGraph(drift: Drift, ticks: AnimationDriftByTick['ticks']): Markup {
  const top = Math.max(1, largestDrift(drift));
  const lines = PAIRS.filter((pair) => drift[pair]).map((pair) => {
    const peaks = peaksOf(ticks[pair]);
    const points = peaks.map(
      (pixels, i) => `${round((140 * i) / (peaks.length - 1), 1)},${round(26 - (24 * pixels) / top, 1)}`,
    );
    return html`<polyline class="${pair}" points="${points.join(' ')}" />`;
  });
  return html`<svg class="graph" viewBox="0 0 140 28" role="img" aria-label="Drift in each tick">${lines}</svg>`;
}

/** At least two values, and not too many: each is the largest of the ticks that it stands for. */
function peaksOf(ticks: readonly number[]): number[] {
  if (ticks.length === 1) return [ticks[0]!, ticks[0]!];
  const size = Math.ceil(ticks.length / GRAPH_POINTS);
  return Array.from({ length: Math.ceil(ticks.length / size) }, (_, i) =>
    Math.max(...ticks.slice(i * size, (i + 1) * size)),
  );
}

/** The views side by side, all to one scale. */
export function sketchFigures({ faces }: Sketch): Markup[] {
  const points = Object.values(faces).flatMap((view) => view.flatMap((face) => face.points));
  const [[left, right], [top, bottom]] = [spanOf(points, 0), spanOf(points, 1)];
  const scale = (SKETCH_SIZE - 2 * SKETCH_MARGIN) / Math.max(right - left, bottom - top, 1);
  const placed = (value: number, middle: number): number => Math.round(SKETCH_SIZE / 2 + (value - middle) * scale);

  const pathOf = ({ points: corners, light, worst }: SketchFace): Markup => {
    const outline = corners.map(([x, y]) => `${placed(x, (left + right) / 2)} ${placed(y, (top + bottom) / 2)}`);
    return html`<path class="${worst ? 'w' : 's'}${Math.round(light * 4)}" d="M${outline.join(' ')}z" />`;
  };
  return VIEWS.filter((view) => faces[view]).map(
    (view) =>
      html`<figure class="${view}">
        <svg viewBox="0 0 ${SKETCH_SIZE} ${SKETCH_SIZE}" aria-hidden="true">${faces[view]!.map(pathOf)}</svg>
        <figcaption>${VIEW_NAMES[view]}</figcaption>
      </figure>`,
  );
}

function spanOf(points: readonly [number, number][], axis: 0 | 1): [number, number] {
  return points.reduce(
    ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
    [Infinity, -Infinity],
  );
}
