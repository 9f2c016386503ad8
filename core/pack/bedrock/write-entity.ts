// The files that tie an entity's geometry, texture and animations together.
import type { Model } from '../../model/model';
import type { Release } from '../../server/release';
import { NAMESPACE } from '../layout';
import { animationId, animationShortName, controllerId, geometryId, switchedBits } from './names';
import type { Rendering } from './write-render-controllers';

const controllerShortName = (name: string): string => `${animationShortName(name)}_control`;

export function entityJson(
  model: Model,
  release: Release,
  rendering: Rendering,
  effects?: Record<string, string>,
): object {
  const names = switchedBits(model, release).map(([name]) => name);
  const animations = names.flatMap((name) => [
    [animationShortName(name), animationId(model.id, name)],
    [controllerShortName(name), controllerId(model.id, name)],
  ]);
  const description = {
    identifier: `${NAMESPACE}:${model.id}`,
    ...rendering.description,
    geometry: { default: geometryId(model.id) },
    animations: Object.fromEntries(animations),
    particle_effects: effects,
    scripts: { animate: names.map(controllerShortName) },
  };
  return { format_version: '1.10.0', 'minecraft:client_entity': { description } };
}
