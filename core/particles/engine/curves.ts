import { clamp, lerp } from '../../base/math/scalar';
import type { ChainNode, EffectCurve } from '../effect/effect';

/** Sets each curve's variable. */
export function applyCurves(curves: readonly EffectCurve[], variables: Float64Array): void {
  for (const curve of curves) variables[curve.slot] = valueOf(curve) + 0;
}

function valueOf(curve: EffectCurve): number {
  const input = curve.input.evaluate();
  if (curve.kind === 'bezier_chain') return alongChain(curve.nodes, input);

  const { nodes } = curve;
  const range = curve.range.evaluate();
  const t = range === 0 ? 0 : clamp(input / range, 0, 1);
  if (curve.kind === 'linear') {
    const along = t * (nodes.length - 1);
    return lerp(nodes[Math.floor(along)]!.evaluate(), nodes[Math.ceil(along)]!.evaluate(), along - Math.floor(along));
  }

  // The first and last nodes of a Catmull-Rom curve only give slopes.
  const segments = curve.kind === 'bezier' ? 1 : nodes.length - 3;
  const first = Math.min(Math.floor(t * segments), segments - 1);
  const a = nodes[first]!.evaluate();
  const b = nodes[first + 1]!.evaluate();
  const c = nodes[first + 2]!.evaluate();
  const d = nodes[first + 3]!.evaluate();
  if (curve.kind === 'bezier') return bezier(a, b, c, d, t);
  return bezier(b, b + (c - a) / 6, c - (d - b) / 6, c, t * segments - first);
}

function alongChain(nodes: readonly ChainNode[], input: number): number {
  let next = 0;
  while (next < nodes.length && nodes[next]!.at <= input) next++;
  if (next === 0) return nodes[0]!.leftValue;
  const from = nodes[next - 1]!;
  const to = nodes[next];
  if (!to) return from.rightValue;
  const width = to.at - from.at;
  const leaving = from.rightValue + (from.rightSlope * width) / 3;
  const arriving = to.leftValue - (to.leftSlope * width) / 3;
  return bezier(from.rightValue, leaving, arriving, to.leftValue, (input - from.at) / width);
}

function bezier(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
}
