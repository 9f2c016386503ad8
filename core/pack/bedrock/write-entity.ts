// The files that tie an entity's geometry, texture and animations together.
import type { Model } from '../../model/model';
import type { Release } from '../../server/release';
import { NAMESPACE } from '../layout';
import type { Flag } from './flags';
import type { Lean } from './lean';
import { animationId, animationShortName, controllerId, geometryId } from './names';
import type { Rendering } from './write-render-controllers';

const controllerShortName = (name: string): string => `${animationShortName(name)}_control`;

/** The names of all that an entity plays, in the order in which a client adds them up. */
export function animateOrder(flags: readonly Flag[], { bedrock }: Release, lean?: Lean): string[] {
  const names = flags.map(({ name }) => name);
  const first = bedrock.playedFirst.filter((name) => names.includes(name));
  return [...new Set([...first, ...names]), ...(lean ? [lean.name] : [])];
}

export function entityJson(
  model: Model,
  names: readonly string[],
  rendering: Rendering,
  effects?: Record<string, string>,
): object {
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
