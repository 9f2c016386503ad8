// Why a Bedrock client refuses a file. One fault is enough, and the whole file is lost.
import type { JsonObject } from '../../files/json';
import { readList, readObject, readObjects, readText } from '../../files/json-values';
import { molangFault, namesRead } from '../../molang/inspect';
import { unknownQuery } from '../../molang/queries';
import { MOST_PROPERTIES } from '../../pack/bedrock/flags';
import { quote } from '../../problems/wording';

/** Each gives the first fault that it finds. */
type Judge = (file: JsonObject) => string | undefined;

/** The folders that ResourcePackManager carries over to Bedrock, and what the client asks of their JSON. */
export const CARRIED_FOLDERS: Readonly<Record<string, Judge | undefined>> = {
  'entity/': entityFault,
  'models/entity/': geometryFault,
  'animations/': (file) => firstOf(valuesOf(file.animations), animationFault),
  'animation_controllers/': controllersFault,
  'render_controllers/': (file) => firstOf(textsIn(file), queryFault),
  'particles/': (file) => firstOf(textsIn(file), queryFault),
  'materials/': undefined,
  'textures/entity/': undefined,
};

function entityFault(file: JsonObject): string | undefined {
  const { animations, particle_effects, scripts } = readObject(readObject(file['minecraft:client_entity']).description);
  return (
    nameFault('animation', keysOf(animations)) ??
    nameFault('effect', keysOf(particle_effects)) ??
    firstOf(textsIn(scripts), queryFault)
  );
}

function geometryFault(file: JsonObject): string | undefined {
  const bones = readObjects(file['minecraft:geometry']).flatMap((geometry) => readObjects(geometry.bones));
  const locators = bones.flatMap((bone) => Object.entries(readObject(bone.locators)));
  const [unturned] = locators.find(([, at]) => !Array.isArray(at) && !readObject(at).rotation) ?? [];
  if (unturned !== undefined) return `the locator ${quote(unturned)} has no rotation`;
  const [boneNames, locatorNames] = [bones.map(({ name }) => readText(name)), locators.map(([name]) => name)];
  return nameFault('bone', boneNames) ?? nameFault('locator', locatorNames);
}

function animationFault({ bones, blend_weight, particle_effects }: JsonObject): string | undefined {
  if (bones !== undefined && keysOf(bones).length === 0) return 'an animation has an empty "bones"';
  if (valuesOf(bones).some((bone) => keysOf(bone).length === 0)) return 'an animation has an empty bone';
  const events = readObjects(Object.values(readObject(particle_effects)).flat());
  const scripts = textsIn([bones, blend_weight, events.map((key) => key.pre_effect_script)]);
  return nameFault('bone', keysOf(bones)) ?? firstOf([...new Set(scripts)], scriptFault);
}

function controllersFault(file: JsonObject): string | undefined {
  const states = valuesOf(file.animation_controllers).flatMap((controller) => valuesOf(controller.states));
  const conditions = [...new Set(states.flatMap(({ transitions }) => textsIn(readList(transitions))))];
  const properties = new Set(conditions.flatMap(namesRead).filter((name) => name.startsWith('query.property(')));
  if (properties.size > MOST_PROPERTIES) return `it needs more than an entity’s ${MOST_PROPERTIES} properties`;
  return firstOf(conditions, scriptFault);
}

function nameFault(kind: string, names: readonly string[]): string | undefined {
  const illegal = names.find((name) => !/^[\w.-]+$/.test(name));
  return illegal === undefined ? undefined : `the ${kind} name ${quote(illegal)} is not one that Bedrock allows`;
}

const queryFault = (script: string): string | undefined => unknownQuery(script)?.reason;

function scriptFault(script: string): string | undefined {
  const fault = molangFault(script, 'bedrock');
  return fault ? `in the script ${quote(script)}, ${fault.reason}` : queryFault(script);
}

const keysOf = (value: unknown): string[] => Object.keys(readObject(value));
const valuesOf = (value: unknown): JsonObject[] => Object.values(readObject(value)).map(readObject);

function textsIn(value: unknown, texts: string[] = []): string[] {
  if (typeof value === 'string') texts.push(value);
  else if (typeof value === 'object' && value !== null) {
    for (const inner of Array.isArray(value) ? value : Object.values(value)) textsIn(inner, texts);
  }
  return texts;
}

function firstOf<Item>(items: readonly Item[], faultOf: (item: Item) => string | undefined): string | undefined {
  return items.reduce<string | undefined>((found, item) => found ?? faultOf(item), undefined);
}
