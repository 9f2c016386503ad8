// Reads an entity's render controllers as a client does.
import * as v from 'valibot';
import { BUNDLE, bundlePaths, type PackFiles } from '../../pack/layout';
import type { MeshTexture, Quad } from './mesh';
import { packJson } from './pack-json';

const Names = v.record(v.string(), v.string());

export const RenderedSchema = v.object({ materials: Names, textures: Names, render_controllers: v.array(v.string()) });
type Rendered = v.InferOutput<typeof RenderedSchema>;

const ControllerSchema = v.object({
  arrays: v.optional(v.object({ textures: v.record(v.string(), v.array(v.string())) })),
  materials: v.array(Names),
  textures: v.tuple([v.string()]),
  part_visibility: v.optional(v.array(v.record(v.string(), v.boolean())), []),
  ignore_lighting: v.optional(v.boolean(), false),
});
type Controller = v.InferOutput<typeof ControllerSchema>;

const FileSchema = v.object({ render_controllers: v.record(v.string(), ControllerSchema) });

type Drawing = Pick<Quad, 'texture' | 'glow'>;

export interface EntityRendering {
  /** Filled as bones are asked about. */
  textures: MeshTexture[];
  /** One for each controller that draws the bone. */
  drawingsOf(bone: string): Drawing[];
}

export function readRendering(files: PackFiles, id: string, entity: Rendered): EntityRendering {
  const defined = packJson(files, bundlePaths(id).renderControllers, FileSchema)?.render_controllers ?? {};
  const textures: MeshTexture[] = [];
  const indices = new Map<string, number>();
  const drawers = entity.render_controllers
    .flatMap((name) => defined[name] ?? [])
    .map((controller) => {
      const [materialOf, shows] = [byBone(controller.materials), byBone(controller.part_visibility)];
      const images = imagesOf(controller, entity, files);
      return (bone: string): Drawing[] => {
        const material = entity.materials[shortName(materialOf(bone) ?? '')];
        if (!material || shows(bone) === false) return [];
        const key = `${material} ${controller.textures[0]}`;
        if (!indices.has(key)) indices.set(key, textures.push({ ...images, alpha: alphaOf(material) }) - 1);
        return [{ texture: indices.get(key)!, ...(controller.ignore_lighting && { glow: 1 }) }];
      };
    });
  return { textures, drawingsOf: (bone) => drawers.flatMap((draw) => draw(bone)) };
}

/** Of the rules that name a bone, or `*`, the last counts. */
function byBone<Value>(rules: readonly Record<string, Value>[]): (bone: string) => Value | undefined {
  const values = new Map<string, Value>();
  for (const [pattern, value] of rules.flatMap((rule) => Object.entries(rule))) {
    if (pattern === '*') values.clear();
    values.set(pattern, value);
  }
  return (bone) => values.get(bone) ?? values.get('*');
}

const shortName = (reference: string): string => reference.slice(reference.indexOf('.') + 1);

/** The game's own materials say in their names what they do, and so do the pack's. */
const alphaOf = (material: string): MeshTexture['alpha'] =>
  material.includes('emissive') ? 'glow' : material.includes('alphablend') ? 'blended' : 'tested';

function imagesOf({ textures: [chosen], arrays }: Controller, entity: Rendered, files: PackFiles): MeshTexture {
  const pngOf = (reference: string): Uint8Array | undefined =>
    files[`${BUNDLE}${entity.textures[shortName(reference)]}.png`];
  const [, array = '', index] = /^([\w.]+)\[(.*)\]$/.exec(chosen) ?? [];
  const entries = arrays?.textures[array];
  if (!entries?.length || !index) return { png: pngOf(chosen) };
  const pngs = entries.map(pngOf);
  return { png: pngs[0], sequence: { pngs, index } };
}
