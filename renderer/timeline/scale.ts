/** Lays a run of ticks across a width in CSS pixels. */
export interface Scale {
  length: number;
  width: number;
  x: (tick: number) => number;
}

export function scaleOf(length: number, width: number): Scale {
  return { length, width, x: (tick) => (length > 0 ? (tick / length) * width : 0) };
}

/** Ticks, then whole seconds and minutes. */
const STEPS = [1, 5, 10, 20, 100, 200, 600, 1200, 6000, 12_000];

/** The ticks to mark, in the smallest round step that keeps the marks this many pixels apart. */
export function rulerTicks({ length, x }: Scale, leastGap: number): number[] {
  const step = STEPS.find((ticks) => x(ticks) >= leastGap);
  return step ? Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => index * step) : [];
}

/** An SVG path through evenly spaced values, the first at tick 0. */
export function linePath(
  values: readonly number[],
  ticksApart: number,
  { x }: Scale,
  y: (value: number) => number,
): string {
  return values
    .map((value, index) => `${index ? 'L' : 'M'}${x(index * ticksApart).toFixed(1)} ${y(value).toFixed(1)}`)
    .join('');
}

/** An SVG path that holds each tick's value until the next. Where ticks share a pixel, the largest stands for them. */
export function stepPath(values: readonly number[], { x, width }: Scale, y: (value: number) => number): string {
  const together = Math.max(1, Math.ceil(values.length / Math.max(1, width)));
  let path = '';
  for (let from = 0; from < values.length; from += together) {
    const level = y(Math.max(...values.slice(from, from + together))).toFixed(1);
    path += `${from ? 'V' : 'M0 '}${level}H${x(Math.min(values.length, from + together)).toFixed(1)}`;
  }
  return path;
}
