import * as v from 'valibot';
import { IDENTITY, scale, translate, translationOf } from '../../base/math/affine';
import { subtract } from '../../base/math/vector';
import { isShownBone } from '../../model/faces';
import { boneCentre } from '../../model/geometry';
import { clean } from '../../model/names';
import { type PackFiles, resourceId, resourcePath } from '../../pack/layout';
import type { Preview } from '../preview';
import { javaModelQuads } from './java-model';
import { JavaTextures } from './java-textures';
import type { Mesh } from './mesh';
import { packJson } from './pack-json';

/** The server draws every bone's item this much larger, and the pack holds it this much smaller. */
const DISPLAY_SCALE = 2.5;

const ItemSchema = v.object({ model: v.object({ model: v.string() }) });

/** What a Java client draws: for each bone that the server shows, the item that the server asks for by name. */
export function javaMesh({ served, files }: Pick<Preview, 'served' | 'files'>): Mesh {
  const textures = new JavaTextures(files);
  const quads = served.bones.flatMap((bone, index) => {
    if (!isShownBone(bone)) return [];
    const item = packJson(files, resourcePath('items', resourceId(`${served.id}/${clean(bone.name)}`)), ItemSchema);
    if (!item) return [];
    const toBone = translationOf(subtract(boneCentre(bone), bone.origin));
    translate(scale(toBone, DISPLAY_SCALE, DISPLAY_SCALE, DISPLAY_SCALE), -8, -8, -8);
    return javaModelQuads(files, item.model.model, textures, { bone: index, toBone });
  });
  return { quads, textures: textures.list };
}

/** A model's display model as one bone, in item pixels: a block spans 0 to 16. Without one there are no quads. */
export function displayMesh(files: PackFiles, modelId: string): Mesh {
  const textures = new JavaTextures(files);
  const quads = javaModelQuads(files, resourceId(`display/${modelId}`), textures, { bone: 0, toBone: IDENTITY });
  return { quads, textures: textures.list };
}
