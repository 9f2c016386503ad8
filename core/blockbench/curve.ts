import { Quaternion } from 'three/src/math/Quaternion.js';
import type { Triple } from '../animation/values';
import { clamp, lerp } from '../base/math/scalar';
import { countUpTo } from '../base/math/search';
import { type Vec3, ZERO } from '../base/math/vector';
import type { BezierHandles, Key, KeyPoint } from '../model/animation';
import { catmullRom, solvedBezier, walkedBezier } from './splines';
import { anglesOfTurn, turnOfAngles } from './turns';

/** A time this near a key is on it. */
const NEAR_SECONDS = 1 / 1200;
const DEFAULT_HANDLES: BezierHandles = {
  leftTime: [-0.1, -0.1, -0.1],
  leftValue: ZERO,
  rightTime: [0.1, 0.1, 0.1],
  rightValue: ZERO,
};

export interface CurveOptions {
  /** From `keySigns`. */
  signs: Vec3;
  /** In a looping animation, smooth curves take their missing neighbours from the other end. */
  loops: boolean;
  /** The bone's rest rotation, for a track in quaternion mode. */
  slerpsFrom?: Vec3;
  /** Without the editor's flaws: Béziers are solved, and a smooth curve does not slip after a key with two points. */
  exact?: boolean;
  /** What a blank value is. In the editor it is 0, on scale too. */
  blank?: number;
}

/** A key's value that is worked out each time that the curve needs it. */
interface CurveValue {
  evaluate(): number;
}

/** Whose Molang a curve's keys are. */
export interface CurveMolang {
  compile(source: string): number | CurveValue;
  /** Evaluates, and takes back what that assigned. Without it, a smooth curve's neighbours assign like any key. */
  peek?(expression: CurveValue): number;
}

type Point = readonly (number | CurveValue)[];

interface Knot {
  time: number;
  interpolation: string;
  pre: Point;
  /** The same as `pre`, unless the key has two points. */
  post: Point;
  handles: BezierHandles;
}

const fromTurn = new Quaternion();
const toTurn = new Quaternion();

/** One channel of one track, as Blockbench plays it, and as the servers do that follow Blockbench. */
export class KeyCurve {
  private readonly knots: Knot[];
  private readonly times: number[];
  /** For each knot, the first at its time. That one is played, and the others are only a spline's neighbours. */
  private readonly firstAlike: number[] = [];

  constructor(
    keys: readonly Key[],
    private readonly options: CurveOptions,
    private readonly molang: CurveMolang,
  ) {
    const { blank = 0 } = options;
    const compile = (point: KeyPoint): Point =>
      point.map((value) => (typeof value === 'number' ? value : value === '' ? blank : molang.compile(value)));
    this.knots = keys
      .filter(({ time }) => Number.isFinite(time))
      .map(({ time, interpolation, bezier: handles = DEFAULT_HANDLES, pre: first, post: second }) => {
        const pre = compile(first);
        return { time, interpolation, handles, pre, post: second ? compile(second) : pre };
      });
    this.times = this.knots.map(({ time }) => time);
    this.times.forEach((time, i) => this.firstAlike.push(time === this.times[i - 1] ? this.firstAlike[i - 1]! : i));
  }

  /** Writes the value in Blockbench's axes, or nothing if there are no keys. Set the Molang's time first. */
  sample(seconds: number, out: Triple): void {
    const { knots } = this;
    if (knots.length === 0) return;
    let next = countUpTo(this.times, seconds);
    if (next > 0 && this.times[next - 1] === seconds) next = this.firstAlike[next - 1]!;
    const last = next > 0 ? this.firstAlike[next - 1]! : -1;
    const a = next > 0 ? knots[last] : undefined;
    const b = next < knots.length ? knots[next] : undefined;

    if (a && seconds - a.time <= NEAR_SECONDS) this.read(out, a.pre);
    else if (!a || (b && b.time - seconds <= NEAR_SECONDS)) this.read(out, b!.pre);
    else if (!b || a.interpolation === 'step') this.read(out, a.post);
    else {
      const u = (seconds - a.time) / (b.time - a.time);
      if (this.options.slerpsFrom) return this.slerp(out, a, b, u, this.options.slerpsFrom);
      for (let axis = 0; axis < 3; axis++) out[axis] = this.between(last, next, u, axis) * this.options.signs[axis]!;
    }
  }

  private read(out: Triple, point: Point): void {
    for (let axis = 0; axis < 3; axis++) out[axis] = valueOf(point, axis) * this.options.signs[axis]!;
  }

  private slerp(out: Triple, a: Knot, b: Knot, u: number, rest: Vec3): void {
    this.read(out, a.post);
    turnOfAngles(fromTurn, rest, out);
    this.read(out, b.pre);
    anglesOfTurn(out, rest, fromTurn.slerp(turnOfAngles(toTurn, rest, out), u));
  }

  private between(last: number, next: number, u: number, axis: number): number {
    const a = this.knots[last]!;
    const b = this.knots[next]!;
    const from = valueOf(a.post, axis);
    const to = valueOf(b.pre, axis);
    if (a.interpolation === 'catmullrom' || b.interpolation === 'catmullrom')
      return this.smooth(last, next, from, to, u, axis);
    if (a.interpolation !== 'bezier' && b.interpolation !== 'bezier') return lerp(from, to, u);
    const gap = b.time - a.time;
    const leaves = clamp(a.handles.rightTime[axis]! / gap, 0, 1);
    const arrives = 1 + clamp(b.handles.leftTime[axis]! / gap, -1, 0);
    const bezier = this.options.exact ? solvedBezier : walkedBezier;
    return bezier(from, leaves, from + a.handles.rightValue[axis]!, arrives, to + b.handles.leftValue[axis]!, to, u);
  }

  private smooth(last: number, next: number, from: number, to: number, u: number, axis: number): number {
    const { knots } = this;
    const wraps = this.options.loops && knots.length >= 3;
    const earlier = last > 0 ? knots[last - 1] : wraps ? knots[knots.length - 2] : undefined;
    const later = last + 2 < knots.length ? knots[last + 2] : wraps ? knots[1] : undefined;
    const beyond = later && !hasTwoPoints(knots[next]!) ? this.neighbour(later.pre, axis) : to;
    const jumped = hasTwoPoints(knots[last]!);
    // Blockbench leaves out the earlier neighbour of a key with two points and still counts it, so the curve slips.
    if (earlier && jumped && !this.options.exact) return catmullRom(from, to, beyond, beyond, u);
    return catmullRom(earlier && !jumped ? this.neighbour(earlier.post, axis) : from, from, to, beyond, u);
  }

  private neighbour(point: Point, axis: number): number {
    const value = point[axis]!;
    return typeof value === 'number' ? value : (this.molang.peek?.(value) ?? value.evaluate());
  }
}

const hasTwoPoints = (knot: Knot): boolean => knot.post !== knot.pre;

function valueOf(point: Point, axis: number): number {
  const value = point[axis]!;
  return typeof value === 'number' ? value : value.evaluate();
}
