// A declaration's properties, merged over its layers.
import { isObject } from '../../files/json';
import { type Json, jsonOf, stringOf } from '../sjson/tree';
import type { Declaration } from './declaration';
import { type ScalarType, readScalar } from './read-scalar';
import { ANY, type JsonBlock, fieldOf } from './type';
import type { Written } from './type-file';

const NUMBER: ScalarType = { ...ANY, kind: 'number', min: -Infinity, max: Infinity, integer: false };
const BOOL: ScalarType = { ...ANY, kind: 'bool' };

/** What each layer says of a property, the original first. */
export const allOf = ({ layers }: Declaration, key: string): Written[] =>
  layers.flatMap((layer) => layer.child(key) ?? []);

export const lastOf = (declaration: Declaration, key: string): Written | undefined => allOf(declaration, key).at(-1);

/** For `min`, `max` and `default`, which may stand in the `editor` block as well. */
export function lastOfEither({ layers }: Declaration, key: string): Written | undefined {
  return layers.flatMap((layer) => layer.child(key) ?? layer.child('editor')?.child(key) ?? []).at(-1);
}

/** Stingray writes `default = ""` for none, whatever the kind. */
export const unlessBlank = (written: Written | undefined): Written | undefined =>
  stringOf(written?.node) === '' ? undefined : written;

/** For a dictionary of declarations, such as `fields`: what each layer says of each member. */
export function declaredMembers(declaration: Declaration, key: string): Map<string, Written[]> {
  const members = new Map<string, Written[]>();
  for (const dictionary of allOf(declaration, key)) {
    for (const [name, member] of dictionary.children()) members.set(name, [...(members.get(name) ?? []), member]);
  }
  return members;
}

export function blockOf(declaration: Declaration, key: 'editor' | 'metadata'): JsonBlock {
  const blocks = allOf(declaration, key).filter((block) => block.node.kind === 'object' || block.expected('an object'));
  return blocks.map(({ node }) => jsonOf(node)).reduce(merged, {}) as JsonBlock;
}

export function numberOf(property: Written | undefined): number | undefined {
  const value = property && readScalar(NUMBER, property.node);
  return typeof value === 'number' ? value : property?.expected('a number');
}

export function boolOf(property: Written | undefined): boolean | undefined {
  const value = property && readScalar(BOOL, property.node);
  return typeof value === 'boolean' ? value : property?.expected('true or false');
}

function merged(base: Json | undefined, override: Json): Json {
  if (!isObject(base) || !isObject(override)) return override;
  const changed = Object.entries(override).map(([key, value]) => [key, merged(fieldOf(base, key), value)]);
  return Object.fromEntries([...Object.entries(base), ...changed]) as Json;
}
