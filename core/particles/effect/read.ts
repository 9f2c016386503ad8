import { isObject, type JsonObject } from '../../files/json';
import { Scope } from '../../molang/scope';
import { readAppearance } from './appearance';
import { componentName, type Components, isOnJava } from './components';
import { readCurves } from './curves';
import type { Effect, Material } from './effect';
import { readEmitter } from './emitter';
import { readEvents } from './events';
import { Field, type Findings, type JsonPath } from './field';
import { readParticle } from './particle';

/** Who runs the effect: a Bedrock client, or the server on behalf of Java players. */
export type Runner = 'bedrock' | 'server';

export interface EffectReading extends Findings {
  effect: Effect;
  /** Holds the variables of all the effect's expressions. */
  scope: Scope;
  /** Where each of the file's components is, by its name without `minecraft:`. */
  componentPaths: Map<string, JsonPath>;
  /** The names of those that the server ignores. */
  notOnJava: string[];
}

export const isEffectJson = (json: unknown): json is JsonObject =>
  isObject(json) && Object.hasOwn(json, 'particle_effect');

/** Reads and compiles an effect file's JSON, or the part of it that the server supports. Any value gives an effect. */
export function readEffect(json: unknown, runner: Runner): EffectReading {
  const scope = new Scope({ dialect: runner });
  const findings: Findings = { expressions: [], misfits: new Map() };
  const root = new Field(json, [], scope, findings).get('particle_effect');
  const absent = root.holding(undefined);

  const present = new Map(
    root
      .get('components')
      .entries()
      .map(([key, field]) => [componentName(key), field]),
  );
  const components: Components = (name) => {
    const field = present.get(name) ?? absent;
    if (runner === 'bedrock' || isOnJava(name)) return field;
    // The server reads nothing from a manual rate, but does notice one, and then emits nothing.
    return name === 'emitter_rate_manual' && field.exists ? field.holding({}) : absent;
  };

  const description = root.get('description');
  const rendering = description.get('basic_render_parameters');
  const emitter = readEmitter(components);
  const effect: Effect = {
    identifier: description.get('identifier').text(),
    material: materialOf(rendering.get('material').text()),
    texture: rendering.get('texture').text(),
    curves: readCurves(root.get('curves'), scope),
    events: readEvents(runner === 'bedrock' ? root.get('events') : absent),
    emitter: runner === 'bedrock' ? emitter : { ...emitter, inheritsVelocity: false },
    particle: readParticle(components),
    appearance: readAppearance(components, runner),
  };
  return {
    effect,
    scope,
    ...findings,
    componentPaths: new Map([...present].map(([name, { path }]) => [name, path])),
    notOnJava: [...present.keys()].filter((name) => !isOnJava(name)),
  };
}

function materialOf(name: string): Material {
  return (['blend', 'add', 'opaque'] as const).find((kind) => name.toLowerCase() === `particles_${kind}`) ?? 'alpha';
}
