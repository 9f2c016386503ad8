import type { JsonObject } from '../../files/json';
import { Scope } from '../../molang/scope';
import { readAppearance } from './appearance';
import { componentName, type Components, isOnJava } from './components';
import { readCurves } from './curves';
import type { Effect, ParticleMaterial, Runner } from './effect';
import { readEmitter } from './emitter';
import { readEvents } from './events';
import { EffectField, type Reader } from './field';
import type { EffectFindings, JsonPath } from './findings';
import { readParticle } from './particle';

export interface EffectReading extends EffectFindings {
  effect: Effect;
  /** Holds the variables of all the effect's expressions. */
  scope: Scope;
  /** Where each of the file's components is, by its name without `minecraft:`. */
  componentPaths: Map<string, JsonPath>;
  /** The names of those that the server ignores. */
  notOnJava: string[];
  /** The file as it was understood, in the spelling that Bedrock takes. Only for a file that was read for Bedrock. */
  respelt(): JsonObject;
}

/** Reads and compiles an effect file's JSON, or the part of it that the server supports. Any value gives an effect. */
export function readEffect(json: unknown, runner: Runner): EffectReading {
  const scope = new Scope({ dialect: runner });
  const reader: Reader = { runner, scope, expressions: [], misfits: new Map(), objects: [] };
  const file = new EffectField(json, [], reader).required();
  readVersion(file.get('format_version').required());
  const root = file.get('particle_effect').required();
  const absent = root.holding(undefined);
  const description = root.get('description').required();
  const identifier = description.get('identifier').text();
  const rendering = description.get('basic_render_parameters').required();

  const present = new Map(
    root
      .get('components')
      .required()
      .entries((key) => `minecraft:${componentName(key)}`)
      .filter(([, field]) => field.exists)
      .map(([key, field]) => [componentName(key), field]),
  );
  const asked = new Set<string>();
  const components: Components = (name) => {
    asked.add(name);
    const field = present.get(name) ?? absent;
    if (runner === 'bedrock' || isOnJava(name)) return field;
    // The server reads nothing from a manual rate, but does notice one, and then emits nothing.
    return name === 'emitter_rate_manual' && field.exists ? field.holding({}) : absent;
  };

  const emitter = readEmitter(components);
  const effect: Effect = {
    identifier,
    material: readMaterial(rendering.get('material').required()),
    texture: readTexture(rendering.get('texture').required()),
    curves: readCurves(root.get('curves'), scope),
    events: readEvents(runner === 'bedrock' ? root.get('events') : absent),
    emitter: runner === 'bedrock' ? emitter : { ...emitter, inheritsVelocity: false },
    particle: readParticle(components),
    appearance: readAppearance(components),
  };
  if (runner === 'bedrock')
    noteUnread(
      present.values(),
      asked,
      reader.objects.filter(({ path }) => path.length > 0),
    );
  return {
    effect,
    scope,
    expressions: reader.expressions,
    misfits: reader.misfits,
    respelt: () => file.draft.json() as JsonObject,
    componentPaths: new Map([...present].map(([name, { path }]) => [name, path])),
    notOnJava: [...present.keys()].filter((name) => !isOnJava(name)),
  };
}

/** A component may be newer than this program, so it is kept. A stray key is far more likely to be a slip. */
function noteUnread(components: Iterable<EffectField>, asked: Set<string>, objects: readonly EffectField[]): void {
  for (const component of components) {
    if (component.draft.isRead) continue;
    component.ship(component.value);
    component.complain('is not a component in Mojang’s documentation', true, {
      part: 'key',
      names: [...asked].map((name) => `minecraft:${name}`),
    });
  }
  for (const field of objects) {
    const names = field.draft.keys;
    for (const stray of field.strays()) stray.complain('means nothing here', false, { part: 'key', names });
  }
}

const USUAL_VERSION = '1.10.0';

function readVersion(field: EffectField): void {
  const isVersion = /^\d+(\.\d+){1,2}$/.test(field.text(USUAL_VERSION));
  if (!isVersion) field.ship(field.misfit(`a version such as "${USUAL_VERSION}"`, USUAL_VERSION));
}

/** Any other name may be a material of the server's own packs. */
function readMaterial(field: EffectField): ParticleMaterial {
  const name = field.text('particles_alpha').toLowerCase();
  const known = (['alpha', 'blend', 'add', 'opaque'] as const).find((kind) => name === `particles_${kind}`);
  if (known) field.ship(name);
  return known ?? 'alpha';
}

function readTexture(field: EffectField): string {
  const path = field.text();
  field.ship(path.replaceAll('\\', '/').replace(/\.png$/i, ''));
  return path;
}
