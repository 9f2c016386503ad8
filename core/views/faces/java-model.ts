// Reads a Java item model as a client does.
import * as v from 'valibot';
import { type Affine, productOf } from '../../base/math/affine';
import { AXES, ONE, perAxis, type Vec3, ZERO } from '../../base/math/vector';
import { cubeToBone, drawnBox } from '../../model/geometry';
import { FULL_LIGHT, SIDES } from '../../model/model';
import { defaultUv } from '../../pack/java/display-elements';
import { followTexture } from '../../pack/java/texture-slots';
import { type PackFiles, resourcePath } from '../../pack/layout';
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
  textures: v.optional(v.record(v.string(), v.unknown()), {}),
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

  return model.elements.flatMap((element) => {
    const { origin, axis, angle, rescale, x, y, z } = element.rotation;
    const rotation: Vec3 = axis ? perAxis((each) => (AXIS_NAMES[each] === axis ? angle : 0)) : [x, y, z];
    const cube = { from: element.from, to: element.to, origin, rotation, rescale, inflate: 0, stretch: ONE };
    const faces = SIDES.flatMap((side) => {
      const face = element.faces[side];
      if (!face) return [];
      const uv = uvFractions(face.uv ?? defaultUv(element, side), 16, 16);
      return {
        side,
        uv,
        rotation: face.rotation,
        texture: textures.indexOf(followTexture(model.textures, face.texture)),
      };
    });
    const toBone = productOf(placement.toBone, cubeToBone(cube, { origin: ZERO }));
    const quads = boxQuads(placement.bone, drawnBox(cube), toBone, faces);
    const light = { glow: element.light_emission / FULL_LIGHT, unshaded: !element.shade };
    return quads.map((quad) => ({ ...quad, ...light, normal: nearestAxis(quad.normal) }));
  });
}

/** The client lights a turned element's face as if it looked along the model's nearest axis. */
function nearestAxis(normal: Vec3): Vec3 {
  const nearest = AXES.reduce((best, axis) => (Math.abs(normal[axis]) > Math.abs(normal[best]) + 1e-6 ? axis : best));
  return perAxis((axis) => (axis === nearest ? Math.sign(normal[axis]) : 0));
}
