import * as v from 'valibot';
import { multiplied, type Vec3 } from '../../base/math/vector';
import { BEDROCK_SIGNS } from '../../model/animation';
import { type Box, cubeToBone, inflatedBox } from '../../model/geometry';
import { type Side, SIDES, type UvRect } from '../../model/model';
import { bedrockBoneNames } from '../../pack/bedrock/names';
import { bundlePaths } from '../../pack/layout';
import type { Preview } from '../preview';
import { readRendering, RenderedSchema } from './bedrock-rendering';
import { boxQuads, type Mesh, uvFractions } from './mesh';
import { packJson, Vec3Schema } from './pack-json';

const Pair = v.tuple([v.number(), v.number()]);
const OptionalVec3 = v.optional(Vec3Schema, [0, 0, 0]);
const Default = v.object({ default: v.string() });

const EntitySchema = v.object({
  'minecraft:client_entity': v.object({ description: v.object({ ...RenderedSchema.entries, geometry: Default }) }),
});

const FaceSchema = v.object({ uv: Pair, uv_size: Pair, uv_rotation: v.optional(v.number(), 0) });

const CubeSchema = v.object({
  origin: Vec3Schema,
  size: Vec3Schema,
  inflate: v.optional(v.number(), 0),
  pivot: OptionalVec3,
  rotation: OptionalVec3,
  uv: v.record(v.picklist(SIDES), FaceSchema),
});

const GeometrySchema = v.object({
  'minecraft:geometry': v.array(
    v.object({
      description: v.object({ identifier: v.string(), texture_width: v.number(), texture_height: v.number() }),
      bones: v.array(
        v.object({
          name: v.string(),
          parent: v.optional(v.string(), ''),
          pivot: OptionalVec3,
          cubes: v.optional(v.array(CubeSchema), []),
        }),
      ),
    }),
  ),
});

/** What a Bedrock client draws: the entity's geometry, through its render controllers. Gives nothing when there is no entity. */
export function bedrockMesh({ served, files }: Pick<Preview, 'served' | 'files'>): Mesh | undefined {
  const paths = bundlePaths(served.id);
  const entity = packJson(files, paths.entity, EntitySchema)?.['minecraft:client_entity'].description;
  const geometries = packJson(files, paths.geometry, GeometrySchema)?.['minecraft:geometry'];
  const geometry = geometries?.find(({ description }) => description.identifier === entity?.geometry.default);
  if (!entity || !geometry) return undefined;

  const { texture_width: width, texture_height: height } = geometry.description;
  const boneIndices = new Map(bedrockBoneNames(served).map((name, index) => [name, index]));
  const rendering = readRendering(files, served.id, entity);
  const quads = geometry.bones.flatMap(({ name, parent, pivot, cubes }) => {
    // A bone that only holds faces for another material stands exactly where its parent does.
    const bone = boneIndices.get(name) ?? boneIndices.get(parent);
    if (bone === undefined) return [];
    const shapes = cubes.flatMap((cube) => {
      const turn = { origin: pointOf(cube.pivot), rotation: multiplied(cube.rotation, BEDROCK_SIGNS.rotation) };
      const faces = SIDES.flatMap((side) => {
        const face = cube.uv[side];
        if (!face) return [];
        return { side, uv: uvFractions(rectOf(face, side), width, height), rotation: face.uv_rotation, texture: 0 };
      });
      return boxQuads(bone, boxOf(cube), cubeToBone(turn, { origin: pointOf(pivot) }), faces);
    });
    return rendering.drawingsOf(name).flatMap((drawing) => shapes.map((quad) => ({ ...quad, ...drawing })));
  });
  return { quads, textures: rendering.textures };
}

const pointOf = (point: Vec3): Vec3 => multiplied(point, BEDROCK_SIGNS.position);

function boxOf({ origin: [x, y, z], size, inflate }: v.InferOutput<typeof CubeSchema>): Box {
  return inflatedBox({ from: [-x - size[0], y, z], to: [-x, y + size[1], z + size[2]], inflate });
}

/** Bedrock measures the top and the bottom from the opposite corner. */
function rectOf({ uv: [x, y], uv_size: [width, height] }: v.InferOutput<typeof FaceSchema>, side: Side): UvRect {
  return side === 'up' || side === 'down' ? [x + width, y + height, x, y] : [x, y, x + width, y + height];
}
