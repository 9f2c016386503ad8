// The files that tie an entity's geometry, texture and animations together.
import type { Model } from '../model/model';
import { NAMESPACE } from '../pack/layout';
import { animationId, animationShortName, controllerId, geometryId, switchedBits } from './names';

/** One-sided, with alpha tested rather than blended. The project-wide step defines it. */
export const ENTITY_MATERIAL = 'entity_alphatest_change_color_one_sided';

const controllerShortName = (name: string): string => `${animationShortName(name)}_control`;
const renderControllerId = (model: Model): string => `controller.render.fmm_${model.id}`;

/** `texturePath` is from the bundle's root, without `.png`. */
export function entityJson(model: Model, texturePath: string, effects?: Record<string, string>): object {
  const names = switchedBits(model).map(([name]) => name);
  const animations = names.flatMap((name) => [
    [animationShortName(name), animationId(model.id, name)],
    [controllerShortName(name), controllerId(model.id, name)],
  ]);
  const description = {
    identifier: `${NAMESPACE}:${model.id}`,
    materials: { default: ENTITY_MATERIAL },
    textures: { default: texturePath },
    geometry: { default: geometryId(model.id) },
    animations: Object.fromEntries(animations),
    particle_effects: effects,
    scripts: { animate: names.map(controllerShortName) },
    render_controllers: [renderControllerId(model)],
  };
  return { format_version: '1.10.0', 'minecraft:client_entity': { description } };
}

export function renderControllersJson(model: Model): object {
  const controller = {
    geometry: 'Geometry.default',
    materials: [{ '*': 'Material.default' }],
    textures: ['Texture.default'],
  };
  return { format_version: '1.8.0', render_controllers: { [renderControllerId(model)]: controller } };
}
