// A cube can turn about one axis, in any of its 24 orientations. So it fits in a bone exactly when the two share an
// axis. Each frame that a bone's cubes need is another entity, so this looks for the fewest.
import { type Affine, identity, rotationOf } from '../base/math/affine';
import { RADIANS_PER_DEGREE } from '../base/math/scalar';
import { AXES, cross, dot, length, scaled, subtract, type Vec3 } from '../base/math/vector';
import { LIMITS } from '../files/limits';
import { checkLimit } from '../model/check-limit';
import type { Cube } from '../model/model';
import { ROTATION_STEP } from '../pack/java/elements';

export interface Framed {
  /** The rotation of the bone that holds these cubes, within the author's bone. */
  frame: Affine;
  cubes: Cube[];
}

interface Turned {
  cube: Cube;
  axes: Vec3[];
  /** The sine of the angle by which it may be off. */
  slack: number;
  /** Whether even the oldest clients can show it as it is. Then it goes only into a frame where they still can. */
  keepsSteps: boolean;
}

/** How far a corner may move, in pixels, to save an entity. */
const SLACK_PIXELS = 0.02;
/** The search is greedy, and each round looks only at the first cubes that are left. */
const MOST_PROPOSERS = 24;
const MOST_VOTERS = 256;
/** Every round passes over all the cubes that are left. After this many, the rest are searched a batch at a time. */
const MOST_ROUNDS = 64;
const BATCH = 32;

const axesOf = (m: Affine): Vec3[] => AXES.map((column): Vec3 => [m[column], m[column + 4]!, m[column + 8]!]);
const OWN_AXES = axesOf(identity());

/** With `preferOwnFrame`, every cube that can stays in the bone's own frame, where uneven scale cannot shear it. */
export function fewestFrames(cubes: readonly Cube[], preferOwnFrame: boolean): Framed[] {
  let left = cubes.map(asTurned);
  const found: Framed[] = [];
  while (left.length > 0 && found.length < MOST_ROUNDS) {
    const misfits = left.filter((turned) => !fits(turned, OWN_AXES));
    const keepsOwn = misfits.length === 0 || (preferOwnFrame && misfits.length < left.length);
    const axes = keepsOwn ? OWN_AXES : mostVoted(misfits.slice(0, MOST_PROPOSERS).flatMap(proposals), misfits, left);
    const [x, y, z] = axes as [Vec3, Vec3, Vec3];
    const frame: Affine = [x[0], y[0], z[0], 0, x[1], y[1], z[1], 0, x[2], y[2], z[2], 0];
    found.push({ frame, cubes: left.filter((turned) => fits(turned, axes)).map(({ cube }) => cube) });
    left = left.filter((turned) => !fits(turned, axes));
  }

  const rest = left.map(({ cube }) => cube).sort(byRotation);
  for (let start = 0; start < rest.length; start += BATCH) {
    found.push(...fewestFrames(rest.slice(start, start + BATCH), preferOwnFrame));
    checkLimit(found.length, LIMITS.bones, 'groups after baking');
  }
  return found;
}

const byRotation = ({ rotation: a }: Cube, { rotation: b }: Cube): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

function asTurned(cube: Cube): Turned {
  const axes = axesOf(rotationOf(cube.rotation));
  const slack = Math.min(0.01, SLACK_PIXELS / (length(subtract(cube.to, cube.from)) / 2));
  return { cube, axes, slack, keepsSteps: sharesAxis(axes, OWN_AXES, 0) && differsByStep(axes, OWN_AXES) };
}

function fits({ axes, slack, keepsSteps }: Turned, frame: readonly Vec3[]): boolean {
  return sharesAxis(axes, frame, slack) && (!keepsSteps || differsByStep(axes, frame));
}

function sharesAxis(axes: readonly Vec3[], frame: readonly Vec3[], slack: number): boolean {
  return axes.some((axis) => frame.some((other) => 1 - dot(axis, other) ** 2 <= slack ** 2 + 1e-12));
}

const STEP_COSINES = [0, 1, 2, 3, 4].map((steps) => Math.cos(steps * ROTATION_STEP * RADIANS_PER_DEGREE));
const isStepCosine = (cosine: number): boolean => STEP_COSINES.some((step) => Math.abs(Math.abs(cosine) - step) < 1e-7);

function differsByStep(axes: readonly Vec3[], frame: readonly Vec3[]): boolean {
  return axes.every((axis) => frame.every((other) => isStepCosine(dot(axis, other))));
}

/** A cube's own frame, and each frame that joins one of its axes to one of the bone's that is square to it. */
function proposals({ axes, slack }: Turned): Vec3[][] {
  const joined = OWN_AXES.flatMap((own) =>
    axes
      .filter((axis) => Math.abs(dot(axis, own)) <= slack / 2)
      .map((axis) => {
        const third = unit(cross(own, axis));
        return [own, cross(third, own), third];
      }),
  );
  return [...joined, axes];
}

const unit = (vector: Vec3): Vec3 => scaled(vector, 1 / length(vector));

/** The frame that takes the most misfits, and of those the most cubes in all. The rest can always share the bone's own. */
function mostVoted(frames: Vec3[][], misfits: Turned[], all: Turned[]): Vec3[] {
  const votes = (voters: Turned[], frame: Vec3[]): number =>
    voters.slice(0, MOST_VOTERS).filter((turned) => fits(turned, frame)).length;
  const scores = frames.map((frame) => votes(misfits, frame) * (MOST_VOTERS + 1) + votes(all, frame));
  return frames[scores.indexOf(Math.max(...scores))]!;
}
