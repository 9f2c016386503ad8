/**
 * The ticks to keep as linear keys so that every frame (x, y, z, x, y, z…) stays within `tolerance` on each axis.
 * The value holds before the first of them and after the last.
 *
 * From each kept tick it narrows the fan of slopes that pass near all the frames so far, and goes on while the next
 * frame lies inside the fan. So it takes one pass.
 */
export function thinTicks(frames: Float64Array, tolerance: number): number[] {
  const near = (a: number, b: number): boolean =>
    Math.abs(frames[a * 3]! - frames[b * 3]!) <= tolerance &&
    Math.abs(frames[a * 3 + 1]! - frames[b * 3 + 1]!) <= tolerance &&
    Math.abs(frames[a * 3 + 2]! - frames[b * 3 + 2]!) <= tolerance;

  const count = frames.length / 3;
  const kept = [0];
  const lowest = [-Infinity, -Infinity, -Infinity];
  const highest = [Infinity, Infinity, Infinity];
  for (let anchor = 0, tick = 1; tick < count; tick++) {
    for (let axis = 0; axis < 3; axis++) {
      const slope = (frames[tick * 3 + axis]! - frames[anchor * 3 + axis]!) / (tick - anchor);
      if (slope >= lowest[axis]! && slope <= highest[axis]!) continue;
      kept.push((anchor = tick - 1));
      lowest[0] = lowest[1] = lowest[2] = -Infinity;
      highest[0] = highest[1] = highest[2] = Infinity;
      break;
    }
    for (let axis = 0; axis < 3; axis++) {
      const rise = frames[tick * 3 + axis]! - frames[anchor * 3 + axis]!;
      lowest[axis] = Math.max(lowest[axis]!, (rise - tolerance) / (tick - anchor));
      highest[axis] = Math.min(highest[axis]!, (rise + tolerance) / (tick - anchor));
    }
  }

  const last = kept.at(-1)!;
  let settled = last;
  while (settled < count && near(last, settled)) settled++;
  if (settled < count) kept.push(count - 1);
  return kept;
}
