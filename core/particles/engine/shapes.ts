import type { Random } from '../../base/math/random';
import { ONE, type Vec3 } from '../../base/math/vector';
import type { EmitterShape, ExpressionTriple } from '../effect/effect';
import { normalise } from './record';

const scratch = new Float64Array(3);

export function evaluateInto(data: Float64Array, at: number, values: ExpressionTriple, signs: Vec3 = ONE): void {
  for (let axis = 0; axis < 3; axis++) data[at + axis] = values[axis]!.evaluate() * signs[axis]!;
}

export function pickOnSphere(data: Float64Array, at: number, random: Random): void {
  const y = 2 * random() - 1;
  const angle = 2 * Math.PI * random();
  const across = Math.sqrt(1 - y * y);
  data[at] = across * Math.cos(angle);
  data[at + 1] = y;
  data[at + 2] = across * Math.sin(angle);
}

/**
 * Writes a point of the shape, evenly spread and measured from its centre. `body` is the entity's size, in blocks.
 * The `signs` tell only on a disc's tilt, since any other shape is its own mirror image.
 */
export function pickInShape(
  data: Float64Array,
  at: number,
  shape: EmitterShape,
  body: Vec3,
  signs: Vec3,
  random: Random,
): void {
  const { kind, surfaceOnly } = shape;
  if (kind === 'sphere' || kind === 'disc') {
    pickOnSphere(data, at, random);
    if (kind === 'disc') flatten(data, at, shape.normal, signs);
    const radius = shape.radius.evaluate() * (surfaceOnly ? 1 : random() ** (kind === 'disc' ? 1 / 2 : 1 / 3));
    for (let axis = 0; axis < 3; axis++) data[at + axis]! *= radius;
  } else if (kind === 'box' || kind === 'entity_aabb') {
    if (kind === 'box') evaluateInto(scratch, 0, shape.halfSize);
    else for (let axis = 0; axis < 3; axis++) scratch[axis] = body[axis]! / 2;
    const face = surfaceOnly ? pickFace(scratch, random) : -1;
    for (let axis = 0; axis < 3; axis++) {
      const along = 2 * random() - 1;
      data[at + axis] = scratch[axis]! * (axis === face ? Math.sign(along) : along);
    }
  } else data.fill(0, at, at + 3);
}

/** Takes a direction to the nearest one in a plane. */
function flatten(data: Float64Array, at: number, normal: ExpressionTriple, signs: Vec3): void {
  evaluateInto(scratch, 0, normal, signs);
  if (!normalise(scratch, 0)) scratch[1] = 1;
  const height = data[at]! * scratch[0]! + data[at + 1]! * scratch[1]! + data[at + 2]! * scratch[2]!;
  for (let axis = 0; axis < 3; axis++) data[at + axis]! -= height * scratch[axis]!;
  normalise(data, at);
}

/** The axis of a pair of faces, chosen by their area. */
function pickFace(half: Float64Array, random: Random): number {
  const acrossX = Math.abs(half[1]! * half[2]!);
  const acrossY = Math.abs(half[0]! * half[2]!);
  const chosen = random() * (acrossX + acrossY + Math.abs(half[0]! * half[1]!));
  return chosen < acrossX ? 0 : chosen < acrossX + acrossY ? 1 : 2;
}
