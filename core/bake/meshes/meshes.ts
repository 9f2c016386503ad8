// Neither edition draws a mesh, so each of its faces becomes a flat cube whose texture is clear outside the outline.
import { groupBy } from '../../base/group';
import type { Codecs, Image } from '../../files/host';
import { resized } from '../../files/image';
import { LIMITS } from '../../files/limits';
import { checkLimit } from '../../model/check-limit';
import { frameSize } from '../../model/faces';
import { glowLayersOf } from '../../model/glow-layers';
import { type MeshFace, shownMeshes } from '../../model/mesh-element';
import type { Cube, Model, Texture, UvRect } from '../../model/model';
import { nameDispenser } from '../../model/names';
import { flatCube } from './flat-cube';
import { areaOf, type Grid, type Ruler, texelsOf } from './grid';
import { joinedGrids } from './join';
import { type Plane, planesOf } from './planes';
import { type CutOutSheet, sheetOf } from './sheet';

/** With the first, a colour's border moves by a fifth of a texel at most. The last keeps only the outline. */
const BLURS = [0.4, 1, Infinity];
/** Past this many texels in a model, colours are drawn more coarsely. */
const AMPLE_TEXELS = 2048 * 2048;

/** Faces of one bone, one texture and one plane. */
interface Layer extends Plane {
  bone: number;
  texture: number;
}

type Piece = Pick<Layer, 'bone' | 'texture'> & { grid: Grid };

/** The model with cubes for its meshes, each in the mesh's own bone, and with the textures that those need. */
export function withMeshesDrawn(model: Model, codecs: Codecs): Model {
  const faces = model.bones.map((bone) => shownMeshes(bone).flatMap((mesh) => mesh.faces));
  const count = faces.reduce((sum, { length }) => sum + length, 0);
  if (count === 0) return model;
  checkLimit(count, LIMITS.meshFaces, 'mesh faces');

  const textures = [...model.textures];
  const freeName = nameDispenser(textures.flatMap(({ packName, id }) => [packName, id]));
  const cubes = model.bones.map((): Cube[] => []);
  const layers = faces.flatMap((own, bone) => layersOf(own, bone, textures));
  const glowLayers = glowLayersOf(
    model,
    layers.map(({ texture }) => texture),
  );
  for (const [index, pieces] of groupBy(piecesOf(layers, textures), ({ texture }) => texture)) {
    const texture = textures[index]!;
    const image = codecs.decodePng(texture.image!.png);
    const toCut = pieces.flatMap(({ grid }) => (grid.isOriginal ? [] : grid));
    const sheet = sheetOf(toCut, image, texture.flipbook?.frameCount ?? 1);
    const [width, height] = frameSize(texture);
    const toUnits = [texture.uvWidth / width, texture.uvHeight / height] as const;

    for (const { bone, grid } of pieces) {
      const corner = sheet.corners.get(grid);
      if (!corner && !grid.isOriginal) continue;
      const face = corner
        ? { uv: uvOf(grid, corner, [1, 1]), texture: textures.length }
        : { uv: uvOf(grid, [0, 0], toUnits), texture: index };
      cubes[bone]!.push(flatCube('mesh', grid, { ...face, rotation: 0 }));
    }
    if (sheet.corners.size === 0) continue;
    const name = freeName(`${texture.packName}_mesh`);
    textures.push(sheetTexture(name, texture, sheet, image, codecs));
    const glow = textures[glowLayers.get(index) ?? -1];
    if (glow && glow.flipbook?.frameCount === texture.flipbook?.frameCount) {
      const fitted = resized(codecs.decodePng(glow.image!.png), image.width, image.height);
      textures.push(sheetTexture(freeName(`${name}_e`), glow, sheet, fitted, codecs));
    }
  }
  const bones = model.bones.map((bone, index) => ({ ...bone, cubes: [...bone.cubes, ...cubes[index]!] }));
  return { ...model, bones, textures };
}

/** It glows, plays and shows its back as the texture that it is cut from does. */
function sheetTexture(name: string, like: Texture, sheet: CutOutSheet, colours: Image, codecs: Codecs): Texture {
  const painted = sheet.paint(colours);
  const image = { png: codecs.encodePng(painted), width: painted.width, height: painted.height };
  const [uvWidth, uvHeight] = [sheet.width, sheet.height];
  return { ...like, name, id: name, packName: name, image, uvWidth, uvHeight, onServer: { rejected: false } };
}

/** A face without a texture is left out, as a cube's is. */
function layersOf(faces: MeshFace[], bone: number, textures: readonly Texture[]): Layer[] {
  return [...groupBy(faces, ({ texture }) => texture ?? -1)].flatMap(([texture, alike]) =>
    textures[texture]?.image
      ? planesOf(alike.map((face) => inTexels(face, textures[texture]!))).map((plane) => ({ ...plane, bone, texture }))
      : [],
  );
}

function inTexels({ corners }: MeshFace, texture: Texture): MeshFace {
  const [width, height] = frameSize(texture);
  const [across, down] = [width / texture.uvWidth, height / texture.uvHeight];
  return { corners: corners.map(({ point, uv }) => ({ point, uv: [uv[0] * across, uv[1] * down] })) };
}

/** As sharp as there is room for. Nothing has been painted yet, so a refusal is quick. */
function piecesOf(layers: readonly Layer[], textures: readonly Texture[], [blur, ...coarser] = BLURS): Piece[] {
  const pieces = layers.flatMap(({ facets, normal, bone, texture }) =>
    joinedGrids(facets, normal, { size: frameSize(textures[texture]!), blur: blur! }).map((grid) => ({
      bone,
      texture,
      grid,
    })),
  );
  let texels = 0;
  for (const { grid, texture } of pieces) {
    if (grid.isOriginal) continue;
    // Faces that lie on each other take no more room, but each is painted.
    const painted = areaOf(grid.triangles) / (grid.across.cell * grid.down.cell);
    texels += Math.max(texelsOf(grid), painted) * (textures[texture]!.flipbook?.frameCount ?? 1);
  }
  if (texels > AMPLE_TEXELS && coarser.length > 0) return piecesOf(layers, textures, coarser);
  checkLimit(texels, LIMITS.meshTexels, 'texels to draw its meshes');
  return pieces;
}

function uvOf({ across, down }: Grid, corner: readonly number[], units: readonly number[]): UvRect {
  const at = ({ zero, cell }: Ruler, place: number, i: number): number =>
    (corner[i]! + (place - zero) / cell) * units[i]!;
  return [at(across, across.from, 0), at(down, down.from, 1), at(across, across.to, 0), at(down, down.to, 1)];
}
