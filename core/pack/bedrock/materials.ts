// Bedrock gives a material, and light, to a whole bone. So a bone whose faces differ deals them out to children.
import { type DrawnFace, drawnFaces, shownCubes, usedTextures } from '../../model/faces';
import { type Cube, FULL_LIGHT, type Model } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Paint } from '../../model/paint';
import { bedrockBoneNames } from './names';

/** By their short names in an entity. All are one-sided. One is the game's own; the project-wide step defines the rest. */
export const MATERIALS = {
  blend: 'entity_alphablend',
  glow: 'entity_alphatest_emissive_one_sided',
  default: 'entity_alphatest_change_color_one_sided',
} as const;
export type Material = keyof typeof MATERIALS;

/** The faces of a bone that are drawn alike. */
export interface Coat {
  /** The bone that holds them in the geometry. */
  bone: string;
  material: Material;
  /** Whether they are bright in the dark. */
  ignoresLight: boolean;
  cubes: { cube: Cube; faces: DrawnFace[] }[];
}

/** Bedrock has no levels of glow, so a cube takes the nearer of full and none. */
export const ignoresLight = ({ lightEmission = 0 }: Cube): boolean => lightEmission > FULL_LIGHT / 2;

const ORDER = Object.keys(MATERIALS);

/** Indexed like the bones. A bone holds its first coat itself. */
export function coatsOf(model: Model, paint: Paint): Coat[][] {
  const names = bedrockBoneNames(model);
  const uniqueName = nameDispenser(names);
  const mayBlend = usedTextures(model).some((index) => paint.hasTranslucency(index));
  return model.bones.map((bone, index) => {
    const coats: Omit<Coat, 'bone'>[] = [];
    for (const cube of shownCubes(bone)) {
      const faces = drawnFaces(cube, model.textures);
      const plain = mayBlend && faces.some((face) => paint.blends(face)) ? 'blend' : 'default';
      const lit = ignoresLight(cube);
      let coat: (typeof coats)[number] | undefined;
      for (const face of faces) {
        const material = paint.glows(face) ? 'glow' : plain;
        if (coat?.material !== material)
          coat = coats.find((other) => other.material === material && other.ignoresLight === lit);
        if (!coat) coats.push((coat = { material, ignoresLight: lit, cubes: [] }));
        if (coat.cubes[coat.cubes.length - 1]?.cube !== cube) coat.cubes.push({ cube, faces: [] });
        coat.cubes[coat.cubes.length - 1]!.faces.push(face);
      }
    }
    return coats
      .sort((a, b) => ORDER.indexOf(a.material) - ORDER.indexOf(b.material))
      .map((coat, place) => ({ ...coat, bone: place === 0 ? names[index]! : uniqueName(`${names[index]}_coat`) }));
  });
}
