// How an entity is drawn: which image shows when, and each bone's material and light.
import { TICKS_PER_SECOND } from '../../model/animation';
import type { Model } from '../../model/model';
import type { Reel } from './atlas';
import { type Coat, MATERIALS } from './materials';
import type { EntityTexture } from './write-texture';

export interface Rendering {
  /** The entity's part. */
  description: { materials: Record<string, string>; textures: Record<string, string>; render_controllers: string[] };
  json: object;
}

const imageName = (image: number): string => (image === 0 ? 'default' : `frame_${image}`);

export function renderingOf(model: Model, { images, reel }: EntityTexture, coats: readonly Coat[]): Rendering {
  const special = coats.filter(({ material }) => material !== 'default');
  const materials = [
    { '*': 'Material.default' },
    // The client draws in this order, and what blends must come after what shows through it.
    ...special
      .sort((a, b) => Number(a.material === 'blend') - Number(b.material === 'blend'))
      .map(({ bone, material }) => ({ [bone]: `Material.${material}` })),
  ];
  const controller = { geometry: 'Geometry.default', materials, ...texturesJson(reel) };

  const id = `controller.render.fmm_${model.id}`;
  const bright = coats.filter(({ ignoresLight }) => ignoresLight);
  const showing = (shown: boolean): object[] => [{ '*': !shown }, ...bright.map(({ bone }) => ({ [bone]: shown }))];
  // Bright bones come first, so that they show through what blends.
  const controllers =
    bright.length === 0
      ? { [id]: controller }
      : {
          [`controller.render.fmm.bright.${model.id}`]: {
            ...controller,
            part_visibility: showing(true),
            ignore_lighting: true,
          },
          [id]: { ...controller, part_visibility: showing(false) },
        };
  return {
    description: {
      materials: {
        default: MATERIALS.default,
        ...Object.fromEntries(special.map(({ material }) => [material, MATERIALS[material]])),
      },
      textures: Object.fromEntries(images.map(({ path }, image) => [imageName(image), path])),
      render_controllers: Object.keys(controllers),
    },
    json: { format_version: '1.8.0', render_controllers: controllers },
  };
}

function texturesJson({ playing, steps, stepTicks }: Reel): object {
  if (playing.length === 0) return { textures: ['Texture.default'] };
  const step = `math.floor(query.life_time * ${TICKS_PER_SECOND} / ${stepTicks})`;
  return {
    arrays: { textures: { 'Array.frames': steps.map((image) => `Texture.${imageName(image)}`) } },
    textures: [`Array.frames[math.mod(${step}, ${steps.length})]`],
  };
}
