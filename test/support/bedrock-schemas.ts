// Validates Bedrock files against Mojang's JSON schemas, with the mistakes in those corrected one by one.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { BUNDLE } from '#core/pack/layout';

export const MOJANG = dirname(createRequire(import.meta.url).resolve('@minecraft/bedrock-schemas/catalog.json'));

/** The package has no schema for a resource pack's animations or controllers. Those of a behaviour pack share their frame. */
const SCHEMAS = [
  [/^entity\//, 'rp/entity'],
  [/^models\/entity\//, 'rp/models'],
  [/^render_controllers\//, 'rp/render_controllers'],
  [/^particles\//, 'rp/particles'],
  [/^animations\//, 'bp/animations'],
  [/^animation_controllers\//, 'bp/animation_controllers'],
  [/^manifest\.json$/, 'rp/manifest'],
];
/** Mojang publishes no schema for materials. */
const WITHOUT_SCHEMA = /\.(png|material)$/;

const numbers = (count) => ({ type: 'array', items: { type: 'number' }, minItems: count, maxItems: count });

/** Where a schema refuses what Mojang's documentation allows. `at` matches `file#/pointer`; `instead` gives what stands there. */
export const EXCEPTIONS = [
  {
    reason: 'Points, sizes and angles are typed as lists of text. Mojang’s Schemas.html has three floats.',
    at: /^rp\/models\/.*\/(pivot|rotation|origin|size|offset|visible_bounds_offset)$/,
    instead: () => numbers(3),
  },
  {
    reason: 'A face’s UV is typed as a list of text. Schemas.html has two floats.',
    at: /^rp\/models\/(north|south|east|west|up|down)\..*\/(uv|uv_size)$/,
    instead: () => numbers(2),
  },
  {
    reason: 'A locator cannot be a plain position. Schemas.html has that, or an object with an offset and a rotation.',
    at: /^rp\/models\/.*\/locators$/,
    instead: ({ anyOf: [{ additionalProperties: asObject }] }) => ({
      type: 'object',
      additionalProperties: { anyOf: [numbers(3), { ...asObject, required: ['offset', 'rotation'] }] },
    }),
  },
  {
    reason: 'A gradient’s list cannot hold "#RRGGBB". In Mojang’s Particles.html it holds any colour.',
    at: /_tinting\..*\/gradient\/anyOf\/0\/items$/,
    instead: (asList) => ({ anyOf: [asList, { type: 'string', pattern: '^#' }] }),
  },
  {
    reason: 'Part visibility is typed as one object. In Mojang’s own render controllers it is a list of them.',
    at: /^rp\/render_controllers\/.*\/part_visibility$/,
    instead: () => ({
      type: 'array',
      items: { type: 'object', additionalProperties: { type: ['boolean', 'string'] } },
    }),
  },
  {
    reason: 'A module’s version is typed as text, which is format 3’s. In format 2 it is three numbers.',
    at: /^rp\/manifest\/index\..*\/modules\/items\/properties\/version$/,
    instead: () => numbers(3),
  },
];

function amended(schema, place, exceptions) {
  if (typeof schema !== 'object' || schema === null) return schema;
  const inner = Object.entries(schema).map(([key, value]) => [key, amended(value, `${place}/${key}`, exceptions)]);
  const whole = Array.isArray(schema) ? inner.map(([, value]) => value) : Object.fromEntries(inner);
  return exceptions.find(({ at }) => at.test(place))?.instead(whole) ?? whole;
}

function load(exceptions) {
  const ajv = new Ajv({ strict: false, validateSchema: false });
  const add = (id, file) => {
    const schema = amended(JSON.parse(readFileSync(join(MOJANG, 'schemas', file), 'utf8')), `${file}#`, exceptions);
    // References are relative to the file, which the schemas' own ids are not.
    ajv.addSchema({ ...schema, $id: `/${id}` });
  };
  for (const [, folder] of SCHEMAS) {
    for (const name of readdirSync(join(MOJANG, 'schemas', folder))) add(`${folder}/${name}`, `${folder}/${name}`);
  }
  // The particle schemas refer to this one by a name that the package lacks.
  add('common/expression.schema.json', 'common/molang_expression.schema.json');
  return ajv;
}

const loaded = new Map();

/**
 * A line for each file that its schema refuses, or that has none. `files` maps paths to bytes, from the root of a
 * combined pack (a conversion's files, say) or of a Bedrock pack.
 */
export function schemaFaults(files, exceptions = EXCEPTIONS) {
  if (!loaded.has(exceptions)) loaded.set(exceptions, load(exceptions));
  const isCombined = Object.keys(files).some((path) => path.startsWith('assets/'));
  return Object.entries(files).flatMap(([full, bytes]) => {
    if ((isCombined && !full.startsWith(BUNDLE)) || WITHOUT_SCHEMA.test(full)) return [];
    const path = full.replace(BUNDLE, '');
    const folder = SCHEMAS.find(([pattern]) => pattern.test(path))?.[1];
    if (!folder) return `${path}: no schema`;
    const validate = loaded.get(exceptions).getSchema(`/${folder}/index.schema.json`);
    if (validate(JSON.parse(Buffer.from(bytes).toString()))) return [];
    const [{ instancePath, message }] = validate.errors.toSorted(
      (a, b) => b.instancePath.length - a.instancePath.length,
    );
    return `${path}: ${instancePath} ${message}`;
  });
}
