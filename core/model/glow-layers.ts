// ModelEngine lays a texture named `<name>_e` over `<name>`, at full brightness. No face names it, so nothing else draws it.
import { add, ONE, scaled, subtract } from '../base/math/vector';
import { drawnFaces, usedTextures, uvIn } from './faces';
import { type Cube, FULL_LIGHT, type Model } from './model';
import type { Paint } from './paint';

/** How far the glow stands off the cube, in pixels, so that the two do not flicker. */
const LIFT = scaled(ONE, 0.02);

const baseName = (name: string): string => name.toLowerCase().replace(/\.png$/, '');

/** The index of each glow layer, by the index of the texture that it lies over. */
export function glowLayersOf(model: Model, alsoUsed: readonly number[] = []): Map<number, number> {
  const names = model.textures.map(({ name }) => baseName(name));
  if (!names.some((name) => name.endsWith('_e'))) return new Map();
  const used = new Set([...usedTextures(model), ...alsoUsed]);
  const unused = new Map(names.flatMap((name, i) => (model.textures[i]!.image && !used.has(i) ? [[name, i]] : [])));
  return new Map(
    [...used].flatMap((base) => {
      const layer = unused.get(`${names[base]}_e`);
      return layer === undefined ? [] : [[base, layer]];
    }),
  );
}

/** The model with a glowing cube round each one that a layer paints. They share a bone, so they need no more entities. */
export function withGlowLayers(model: Model, paint: Paint): Model {
  const layers = glowLayersOf(model);
  if (layers.size === 0) return model;

  function glowOf(cube: Cube): Cube[] {
    const faces: Cube['faces'] = {};
    for (const { side, uv, texture: base, rotation } of drawnFaces(cube, model.textures)) {
      const texture = layers.get(base);
      if (texture === undefined) continue;
      const { uvWidth, uvHeight } = model.textures[texture]!;
      const face = { uv: uvIn(uvWidth, uvHeight, uv, model.textures[base]!), texture, rotation };
      if (!paint.isClear({ side, ...face })) faces[side] = face;
    }
    if (Object.keys(faces).length === 0) return [];
    const [from, to] = [subtract(cube.from, LIFT), add(cube.to, LIFT)];
    return [{ ...cube, name: `${cube.name}_glow`, from, to, faces, lightEmission: FULL_LIGHT, unshaded: true }];
  }

  const withGlow = (cubes: Cube[]): Cube[] => [...cubes, ...cubes.flatMap(glowOf)];
  const bones = model.bones.map((bone) => ({ ...bone, cubes: withGlow(bone.cubes) }));
  return { ...model, bones, unlistedCubes: withGlow(model.unlistedCubes) };
}
