import type { SkeletonBone } from '../../animation/skeleton';
import { multiplied, type Vec3, ZERO } from '../../base/math/vector';
import { BEDROCK_SIGNS } from '../../model/animation';
import type { Locator } from '../../model/model';
import { Scope } from '../../molang/scope';
import { bundlePaths, type PackFiles } from '../../pack/layout';
import type { AnimationJson } from './animation';
import { compileController, type ControllerDefinition, type ControllerJson, startsByItself } from './controller';
import { loadBundle } from './load';

/** A client entity with its references followed. */
export interface EntityDefinition {
  /** In Blockbench's axes. */
  bones: (SkeletonBone & { name: string; locators: ClientLocator[] })[];
  /** By the entity's short names. */
  animations: Map<string, AnimationJson>;
  /** The controllers that do something before any property is set. */
  selfStarting: ControllerDefinition[];
  /** The controllers whose conditions read each name, such as `query.property('a')`. */
  readersOf: Map<string, ControllerDefinition[]>;
  /** What the controllers' conditions read. */
  scope: Scope;
  /** The identifiers of its particle effects, by their short names. */
  effects?: Record<string, string>;
}

type ClientLocator = Pick<Locator, 'name' | 'position' | 'rotation'>;
type LocatorJson = Vec3 | { offset: Vec3; rotation?: Vec3 };

interface EntityFile {
  'minecraft:client_entity': {
    description: {
      geometry: { default: string };
      animations?: Record<string, string>;
      particle_effects?: Record<string, string>;
      scripts?: { animate?: string[] };
    };
  };
}

interface GeometryFile {
  'minecraft:geometry': {
    description: { identifier: string };
    bones: { name: string; parent?: string; pivot?: Vec3; rotation?: Vec3; locators?: Record<string, LocatorJson> }[];
  }[];
}

/** Reads a model's part of the bundle as a client would. Gives nothing for a model that has no entity. */
export function readEntity(files: PackFiles, id: string): EntityDefinition | undefined {
  const paths = bundlePaths(id);
  const read = <Json>(path: string): Json | undefined => loadBundle(files).parsed.get(path) as Json | undefined;
  const entity = read<EntityFile>(paths.entity)?.['minecraft:client_entity'].description;
  const geometry = read<GeometryFile>(paths.geometry)?.['minecraft:geometry'].find(
    ({ description }) => description.identifier === entity?.geometry.default,
  );
  if (!entity || !geometry) return undefined;

  const byShortName = <Json>(byIdentifier: Record<string, Json> = {}): Map<string, Json> =>
    new Map(
      Object.entries(entity.animations ?? {})
        .filter(([, identifier]) => Object.hasOwn(byIdentifier, identifier))
        .map(([shortName, identifier]) => [shortName, byIdentifier[identifier]!]),
    );
  const controllers = byShortName(
    read<{ animation_controllers: Record<string, ControllerJson> }>(paths.controllers)?.animation_controllers,
  );
  const indices = new Map<string | undefined, number>(geometry.bones.map(({ name }, index) => [name, index]));
  const scope = new Scope({ dialect: 'bedrock' });
  const running = (entity.scripts?.animate ?? [])
    .flatMap((shortName) => controllers.get(shortName) ?? [])
    .map((json, place) => compileController(json, place, scope));
  return {
    bones: geometry.bones.map(({ name, parent, pivot = ZERO, rotation = ZERO, locators = {} }) => ({
      name,
      parent: indices.get(parent) ?? -1,
      origin: multiplied(pivot, BEDROCK_SIGNS.position),
      rotation: multiplied(rotation, BEDROCK_SIGNS.rotation),
      locators: Object.entries(locators).map(readLocator),
    })),
    animations: byShortName(read<{ animations: Record<string, AnimationJson> }>(paths.animations)?.animations),
    selfStarting: running.filter(startsByItself),
    readersOf: byNameRead(running),
    scope,
    effects: entity.particle_effects,
  };
}

function byNameRead(controllers: readonly ControllerDefinition[]): Map<string, ControllerDefinition[]> {
  const readers = new Map<string, ControllerDefinition[]>();
  for (const controller of controllers) {
    for (const name of controller.reads) {
      if (!readers.has(name)) readers.set(name, []);
      readers.get(name)!.push(controller);
    }
  }
  return readers;
}

function readLocator([name, json]: [string, LocatorJson]): ClientLocator {
  const { offset, rotation = ZERO } = 'offset' in json ? json : { offset: json };
  return {
    name,
    position: multiplied(offset, BEDROCK_SIGNS.position),
    rotation: multiplied(rotation, BEDROCK_SIGNS.rotation),
  };
}
