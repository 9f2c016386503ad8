// Reads a Java item model as a client does.
import * as v from 'valibot';
import { type Affine, productOf } from '../math/affine';
import { AXES, ONE, perAxis, type Vec3, ZERO } from '../math/vector';
import { type Box, cubeToBone, drawnBox } from '../model/geometry';
import { FULL_LIGHT, type Side, SIDES, type UvRect } from '../model/model';
import { type PackFiles, resourcePath } from '../pack/layout';
import type { JavaTextures } from './java-textures';
import { boxQuads, type Quad, uvFractions } from './mesh';
import { packJson, Vec3Schema } from './pack-json';

const AXIS_NAMES = ['x', 'y', 'z'] as const;
const Degrees = v.optional(v.number(), 0);

const RotationSchema = v.object({
  origin: v.optional(Vec3Schema, [8, 8, 8]),
  axis: v.optional(v.picklist(AXIS_NAMES)),
  angle: Degrees,
  x: Degrees,
  y: Degrees,
  z: Degrees,
  rescale: v.optional(v.boolean(), false),
});

const FaceSchema = v.object({
  uv: v.optional(v.tuple([v.number(), v.number(), v.number(), v.number()])),
  texture: v.string(),
  rotation: Degrees,
});

const ElementSchema = v.object({
  from: Vec3Schema,
  to: Vec3Schema,
  rotation: v.optional(RotationSchema, {}),
  light_emission: v.optional(v.number(), 0),
  shade: v.optional(v.boolean(), true),
  faces: v.record(v.picklist(SIDES), FaceSchema),
});

const ModelSchema = v.object({
  textures: v.optional(v.record(v.string(), v.string()), {}),
  elements: v.optional(v.array(ElementSchema), []),
});

interface Placement {
  bone: number;
  /** From the model file's own coordinates to the bone's space. */
  toBone: Readonly<Affine>;
}

/** The quads of the model with this resource id. A missing or malformed model has none. */
export function javaModelQuads(files: PackFiles, id: string, textures: JavaTextures, placement: Placement): Quad[] {
  const model = packJson(files, resourcePath('models', id), ModelSchema);
  if (!model) return [];
  const variables = new Map(Object.entries(model.textures));

  return model.elements.flatMap((element) => {
    const { origin, axis, angle, rescale, x, y, z } = element.rotation;
    const rotation: Vec3 = axis ? perAxis((each) => (AXIS_NAMES[each] === axis ? angle : 0)) : [x, y, z];
    const cube = { from: element.from, to: element.to, origin, rotation, rescale, inflate: 0, stretch: ONE };
    const faces = SIDES.flatMap((side) => {
      const face = element.faces[side];
      if (!face) return [];
      const uv = uvFractions(face.uv ?? defaultUv(element, side), 16, 16);
      return { side, uv, rotation: face.rotation, texture: textures.indexOf(resolve(variables, face.texture)) };
    });
    const toBone = productOf(placement.toBone, cubeToBone(cube, { origin: ZERO }));
    const quads = boxQuads(placement.bone, drawnBox(cube), toBone, faces);
    const light = { glow: element.light_emission / FULL_LIGHT, unshaded: !element.shade };
    return quads.map((quad) => ({ ...quad, ...light, normal: nearestAxis(quad.normal) }));
  });
}

/** Follows `#name` references to a resource id. Gives '' for one that leads nowhere, or round in a circle. */
function resolve(variables: ReadonlyMap<string, string>, reference: string): string {
  let value = variables.get(reference.replace(/^#/, ''));
  for (let hops = 0; value?.startsWith('#'); hops++) {
    value = hops < variables.size ? variables.get(value.slice(1)) : undefined;
  }
  return value ?? '';
}

/** A face without `uv` shows the part of the texture that it would cover on a whole block. */
function defaultUv({ from: [x1, y1, z1], to: [x2, y2, z2] }: Box, side: Side): UvRect {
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

/** The client lights a turned element's face as if it looked along the model's nearest axis. */
function nearestAxis(normal: Vec3): Vec3 {
  const nearest = AXES.reduce((best, axis) => (Math.abs(normal[axis]) > Math.abs(normal[best]) + 1e-6 ? axis : best));
  return perAxis((axis) => (axis === nearest ? Math.sign(normal[axis]) : 0));
}
