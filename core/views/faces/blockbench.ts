import { length, perAxis, scaled, subtract } from '../../base/math/vector';
import { stepsOf } from '../../model/flipbook';
import { type Box, cubeToBone, drawnBox } from '../../model/geometry';
import { areaVector, type MeshFace, trianglesOf } from '../../model/mesh-element';
import { type Cube, type Model, SIDES, type Texture, type UvRect } from '../../model/model';
import { type BoxFace, boxQuads, type Mesh, type MeshTexture, type Quad, uvFractions } from './mesh';

const BOX_UV_INSET = 1 / 64;
/** Blockbench gives a flat cube this much depth, so that its two faces do not fight. */
const LEAST_EXTENT = 0.001;
const PLACEHOLDER_UV_SIZE = 16;

/** What the author saw: every visible cube and mesh, exported or not. Untextured faces take a placeholder. */
export function blockbenchMesh(model: Model): Mesh {
  const quads = model.bones.flatMap((bone, index) =>
    (index === 0 ? [...bone.cubes, ...model.unlistedCubes] : bone.cubes)
      .filter((cube) => cube.visible)
      .flatMap((cube) =>
        boxQuads(index, thickened(drawnBox(cube)), cubeToBone(cube, bone), facesOf(cube, model)).map((quad) => ({
          ...quad,
          unshaded: cube.unshaded,
        })),
      ),
  );
  const triangles = model.bones.flatMap(({ meshes = [] }, bone) =>
    meshes.flatMap(({ visible, faces }) => (visible ? faces.flatMap((face) => triangleQuads(face, bone, model)) : [])),
  );
  return { quads: [...quads, ...triangles], textures: [...model.textures.map(meshTexture), {}] };
}

function triangleQuads(face: MeshFace, bone: number, { bones, textures }: Model): Quad[] {
  const texture = face.texture ?? textures.length;
  const { uvWidth = PLACEHOLDER_UV_SIZE, uvHeight = PLACEHOLDER_UV_SIZE } = textures[texture] ?? {};
  return trianglesOf(face).map((triangle) => {
    const [a, b, c] = triangle;
    const across = areaVector(triangle);
    return {
      bone,
      isTriangle: true,
      corners: [a, c, b, b].map(({ point }) => subtract(point, bones[bone]!.origin)),
      uvs: [a, c, b, b].map(({ uv }) => [uv[0] / uvWidth, uv[1] / uvHeight]),
      normal: scaled(across, 1 / length(across)),
      texture,
    };
  });
}

function thickened({ from, to }: Box): Box {
  return { from, to: perAxis((axis) => (to[axis] === from[axis] ? to[axis] + LEAST_EXTENT : to[axis])) };
}

function facesOf(cube: Cube, { textures }: Model): BoxFace[] {
  const placeholder = textures.length;
  return SIDES.flatMap((side) => {
    const face = cube.faces[side];
    if (!face) return [];
    const texture = textures[face.texture ?? placeholder];
    if (!texture) return { side, uv: [0, 0, 1, 1], rotation: 0, texture: placeholder };
    const uv = uvFractions(cube.boxUv ? inset(face.uv) : face.uv, texture.uvWidth, texture.uvHeight);
    return { side, uv, rotation: face.rotation, texture: face.texture! };
  });
}

function inset([u1, v1, u2, v2]: UvRect): UvRect {
  const u = u1 > u2 ? -BOX_UV_INSET : BOX_UV_INSET;
  const v = v1 > v2 ? -BOX_UV_INSET : BOX_UV_INSET;
  return [u1 + u, v1 + v, u2 - u, v2 - v];
}

function meshTexture({ image, flipbook, renderMode, oneSided }: Texture): MeshTexture {
  return {
    png: image?.png,
    strip: flipbook && {
      columns: 1,
      rows: flipbook.frameCount,
      steps: stepsOf(flipbook),
      interpolates: flipbook.interpolates,
    },
    alpha: renderMode === 'emissive' ? 'glow' : undefined,
    oneSided,
  };
}
