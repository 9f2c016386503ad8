import { clamp, lerp } from '../base/math/scalar';

/** Uniform, so the keys' spacing plays no part. Runs from `p1` to `p2`. */
export function catmullRom(p0: number, p1: number, p2: number, p3: number, u: number): number {
  return p1 + 0.5 * u * (p2 - p0 + u * (2 * p0 - 5 * p1 + 4 * p2 - p3 + u * (3 * (p1 - p2) + p3 - p0)));
}

const STEPS = 200;
const HALVINGS = 40;

/** A Bézier segment at `u`, with its handles' times `u1` and `u2` scaled, like `u`, to run from 0 to 1. */
export function solvedBezier(
  v0: number,
  u1: number,
  v1: number,
  u2: number,
  v2: number,
  v3: number,
  u: number,
): number {
  if (v0 === v1 && v0 === v2 && v0 === v3) return v0;
  let step = STEPS / 2;
  for (let left = HALVINGS, stride = step / 2; left > 0; left--, stride /= 2) {
    step += cubic(0, u1, u2, 1, step) < u ? stride : -stride;
  }
  return cubic(v0, v1, v2, v3, step);
}

/** Blockbench does not solve the curve: it walks it in steps and interpolates between the two points nearest in time. */
export function walkedBezier(
  v0: number,
  u1: number,
  v1: number,
  u2: number,
  v2: number,
  v3: number,
  u: number,
): number {
  let before = 0;
  for (let after = STEPS; after - before > 1;) {
    const middle = (before + after) >> 1;
    if (cubic(0, u1, u2, 1, middle) <= u) before = middle;
    else after = middle;
  }
  // Where the curve is steep, the two nearest points may lie on one side of `u`, and the nearer one's value stands.
  const behind = u - cubic(0, u1, u2, 1, before);
  const ahead = cubic(0, u1, u2, 1, before + 1) - u;
  const bothBehind = before > 0 && u - cubic(0, u1, u2, 1, before - 1) < ahead;
  const bothAhead = before + 1 < STEPS && cubic(0, u1, u2, 1, before + 2) - u < behind;
  const share = bothBehind ? 0 : bothAhead ? 1 : clamp(behind / (behind + ahead), 0, 1);
  return lerp(cubic(v0, v1, v2, v3, before), cubic(v0, v1, v2, v3, before + 1), share);
}

function cubic(a: number, b: number, c: number, d: number, step: number): number {
  const t = step / STEPS;
  const rest = 1 - t;
  return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
}
