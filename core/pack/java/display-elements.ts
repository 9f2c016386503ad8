// A display model's elements, rewritten so that every client served draws them alike.
import * as v from 'valibot';
import { rotationOf } from '../../base/math/affine';
import { round } from '../../base/math/scalar';
import { AXES, ONE, type Vec3 } from '../../base/math/vector';
import type { JsonObject } from '../../files/json';
import { readObject, readText } from '../../files/json-values';
import type { Box } from '../../model/geometry';
import { type Cube, type Side, SIDES, type UvRect } from '../../model/model';
import { nearestSingleTurn, reoriented, SAME_ROTATION, turnedCentre } from '../../model/reorient';
import { isAllowed, isInRange, ROTATION_STEP } from './elements';
import { GLOWING } from './glow';
import type { RotationRule } from './versions';

const Point = v.strictTuple([v.number(), v.number(), v.number()]);
const Degrees = v.optional(v.number(), 0);
const Rect = v.strictTuple([v.number(), v.number(), v.number(), v.number()]);

/** What does not fit these is left as it is, for `modelFaults` to report. */
const BoxSchema = v.object({
  from: Point,
  to: Point,
  faces: v.record(v.picklist(SIDES), v.looseObject({ uv: v.optional(Rect), rotation: v.optional(v.number()) })),
});
const TurnSchema = v.union([
  v.object({ origin: Point, axis: v.picklist(['x', 'y', 'z']), angle: v.number() }),
  v.object({
    origin: Point,
    axis: v.optional(v.never()),
    angle: v.optional(v.never()),
    x: Degrees,
    y: Degrees,
    z: Degrees,
  }),
]);

/** A face without `uv` shows the part of the texture that it would cover on a whole block. */
export function defaultUv({ from: [x1, y1, z1], to: [x2, y2, z2] }: Box, side: Side): UvRect {
  const bySide: Record<Side, UvRect> = {
    north: [16 - x2, 16 - y2, 16 - x1, 16 - y1],
    east: [16 - z2, 16 - y2, 16 - z1, 16 - y1],
    south: [x1, 16 - y2, x2, 16 - y1],
    west: [z1, 16 - y2, z2, 16 - y1],
    up: [x1, z1, x2, z2],
    down: [x1, 16 - z2, x2, 16 - z1],
  };
  return bySide[side];
}

/** From 26.3, `shade: false` has another spelling. */
export const withBothShades = (element: JsonObject): JsonObject =>
  element.shade === false ? { shade_direction_override: 'up', ...element } : element;

/** Its rotation as one axis and an angle, if the oldest client needs that and the same look can be had so. */
export function withLegalTurn(element: JsonObject, rule: RotationRule): JsonObject {
  const turn = v.safeParse(TurnSchema, element.rotation);
  const box = v.safeParse(BoxSchema, element);
  if (rule === 'any' || !turn.success || !box.success) return element;
  const { output } = turn;
  const angleOf = (name: 'x' | 'y' | 'z'): number =>
    output.axis ? (output.axis === name ? output.angle : 0) : output[name];
  const angles: Vec3 = [angleOf('x'), angleOf('y'), angleOf('z')];
  const { rescale } = readObject(element.rotation);
  if (isAllowed(angles, rule)) {
    return output.axis ? element : { ...element, rotation: { ...byAxis(angles, output.origin), rescale } };
  }
  return rescale ? element : { ...element, ...inLegalOrientation(box.output, angles, output.origin, rule) };
}

function byAxis(angles: Vec3, origin: readonly number[]): JsonObject {
  const axis = AXES.find((candidate) => angles[candidate] !== 0) ?? 1;
  return { axis: 'xyz'[axis], angle: angles[axis], origin };
}

function inLegalOrientation(
  box: v.InferOutput<typeof BoxSchema>,
  rotation: Vec3,
  origin: Vec3,
  rule: RotationRule,
): JsonObject | undefined {
  const turn = nearestSingleTurn(rotationOf(rotation), rule === 'steps' ? ROTATION_STEP : 0);
  if (turn.error > SAME_ROTATION) return undefined;
  const plain = { name: '', uuid: '', inflate: 0, stretch: ONE, rescale: false, visible: true, exported: true };
  const cube: Cube = { ...plain, boxUv: false, from: box.from, to: box.to, origin, rotation, faces: {} };
  // In place of a texture, each face holds the side that it came from.
  SIDES.forEach((side, texture) => {
    const face = box.faces[side];
    if (face) cube.faces[side] = { uv: face.uv ?? defaultUv(box, side), rotation: face.rotation ?? 0, texture };
  });
  const turned = reoriented(cube, turn, turnedCentre(cube));
  const [from, to, pivot] = [turned.from, turned.to, turned.origin].map((point) => point.map((at) => round(at)));
  if (![...from!, ...to!].every(isInRange)) return undefined;
  const faces = Object.entries(turned.faces).map(([side, face]) => [
    side,
    { ...box.faces[SIDES[face.texture!]!], uv: face.uv, rotation: face.rotation },
  ]);
  return { from, to, rotation: byAxis(turned.rotation, pivot!), faces: Object.fromEntries(faces) };
}

/** A glowing twin of those of its faces for which `glowOf` names a texture. */
export function glowingTwin(
  element: JsonObject,
  glowOf: (texture: string, side: Side, uv: UvRect) => string | undefined,
): JsonObject | undefined {
  const { success, output: box } = v.safeParse(BoxSchema, element);
  if (!success) return undefined;
  const faces = SIDES.flatMap((side) => {
    const face = box.faces[side];
    const texture = face && glowOf(readText(face.texture), side, face.uv ?? defaultUv(box, side));
    return texture ? [[side, { ...face, texture }]] : [];
  });
  return faces.length > 0 ? { ...element, ...GLOWING, faces: Object.fromEntries(faces) } : undefined;
}

/** Its UVs multiplied by what `scaleOf` gives for each face's `texture`. */
export function withScaledUvs(
  element: JsonObject,
  scaleOf: (texture: string) => readonly number[] | undefined,
): JsonObject {
  const { success, output: box } = v.safeParse(BoxSchema, element);
  if (!success) return element;
  const faces = Object.entries(box.faces).map(([side, face]) => {
    const scale = scaleOf(readText(face.texture));
    if (!scale || scale.every((factor) => factor === 1)) return [side, face];
    return [
      side,
      { ...face, uv: (face.uv ?? defaultUv(box, side as Side)).map((at, i) => round(at * scale[i % 2]!, 5)) },
    ];
  });
  return { ...element, faces: Object.fromEntries(faces) };
}
