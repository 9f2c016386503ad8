// What each built-in type makes of its properties.
import { quote } from '../../problems/wording';
import type { Declaration } from './declaration';
import type { Implementers } from './implementers';
import { namesFor } from './names';
import { allOf, boolOf, lastOf, lastOfEither, declaredMembers, numberOf, unlessBlank } from './properties';
import { type ScalarType, readScalar } from './read-scalar';
import { KIND_KEYS, keyText } from './refine';
import { suggestion } from './suggest';
import { ANY, type Case, type Shape, type Type, isEquatable } from './type';
import type { Written } from './type-file';

export interface Members {
  /** The type of a part that every value has, so that it must not be this type again. */
  now(uses: Written[]): Type;
  /** The type of a part that a value can do without. */
  later(uses: Written[], assign: (type: Type) => void): void;
  isSwitch(uses: Written[]): boolean;
  implementersOf(declaration: Declaration): Implementers;
}

const STRING: Type = { ...ANY, kind: 'string', default: '' };
const LARGEST_SIZE = 10_000;

/** Gives nothing, with a fault, where the properties make no type. */
export function shapeOf(declaration: Declaration, members: Members): Shape | undefined {
  const { kind } = declaration;
  switch (kind) {
    case 'number':
      return numberShape(declaration);
    case 'enum':
      return enumShape(declaration, members);
    case 'array':
      return arrayShape(declaration, members);
    case 'set': {
      const value = equatable(declaration, 'value', members);
      return value && { kind, value };
    }
    case 'dict':
      return withValue(
        { kind, key: equatable(declaration, 'key', members) ?? STRING, value: ANY },
        declaration,
        members,
      );
    case 'struct': {
      const fields = [...declaredMembers(declaration, 'fields')].map(
        ([name, uses]) => [name, members.now(uses)] as const,
      );
      return { kind, fields: new Map(fields) };
    }
    case 'resource':
      return { kind, extensions: lastOf(declaration, 'extension')?.extensions() ?? [] };
    case 'interface':
      return {
        kind,
        key: refineKey(declaration),
        implementers: () => members.implementersOf(declaration).all,
        names: () => members.implementersOf(declaration).names,
      };
    case 'switch':
      return switchShape(declaration, members);
    default:
      return { kind };
  }
}

/** Where to report what is wrong with a declaration as a whole. */
export const lastLayer = ({ layers, origin }: Declaration): Written => layers.at(-1) ?? origin;

function numberShape(declaration: Declaration): Shape | undefined {
  // Beside the type's own bound, one in the editor block only narrows the control.
  const bound = (key: string): number | undefined =>
    numberOf(lastOf(declaration, key) ?? lastOfEither(declaration, key));
  const [min = -Infinity, max = Infinity] = [bound('min'), bound('max')];
  if (min > max) return lastLayer(declaration).fail(`The minimum, ${min}, is above the maximum, ${max}.`, 'Swap them.');
  return { kind: 'number', min, max, integer: boolOf(lastOf(declaration, 'integer')) ?? false };
}

function equatable(declaration: Declaration, key: string, members: Members): Type | undefined {
  const uses = allOf(declaration, key);
  const type = uses.length > 0 ? members.now(uses) : STRING;
  if (isEquatable(type)) return type;
  if (type === ANY) return undefined;
  const fix = 'Use :bool, :number, :string, :guid or an :enum.';
  return uses
    .at(-1)!
    .fail(`The ${key} of :${declaration.kind} must be a plain value, which :${type.kind} is not.`, fix);
}

function enumShape(declaration: Declaration, members: Members): Shape | undefined {
  const value = equatable(declaration, 'value', members);
  if (!value) return undefined;
  const written = lastOf(declaration, 'cases')?.items() ?? [];
  if (written.length === 0)
    return lastLayer(declaration).fail('The enum has no cases.', 'List them: cases = ["a" "b"].');
  const cases = written.flatMap((item): Case[] => {
    const read = readScalar(value as ScalarType, item.node);
    return typeof read === 'object' ? (item.fail(`This case ${read.message}`, () => read.fix) ?? []) : [read];
  });
  const distinct = [...new Set(cases)];
  return cases.length > 0 ? { kind: 'enum', value, cases: distinct, names: namesFor(distinct) } : undefined;
}

function arrayShape(declaration: Declaration, members: Members): Shape | undefined {
  const property = lastOf(declaration, 'size');
  const size = numberOf(property);
  if (size === undefined) return withValue({ kind: 'array', value: ANY }, declaration, members);
  if (!Number.isInteger(size) || size < 0 || size > LARGEST_SIZE)
    return property?.expected(`a whole number up to ${LARGEST_SIZE}`);
  const uses = allOf(declaration, 'value');
  return { kind: 'array', size, value: uses.length > 0 ? members.now(uses) : ANY };
}

function withValue(
  shape: Extract<Shape, { kind: 'array' | 'dict' }>,
  declaration: Declaration,
  members: Members,
): Shape {
  const uses = allOf(declaration, 'value');
  if (uses.length > 0) members.later(uses, (type) => (shape.value = type));
  return shape;
}

function refineKey(declaration: Declaration): string {
  let key = 'type';
  for (const refine of allOf(declaration, 'refine')) {
    refine.allowOnly(['type', 'key']);
    const how = refine.child('type');
    if (how && keyText(how.node) !== ':key') how.expected('":key"');
    key = refine.child('key')?.text() ?? key;
  }
  return key;
}

function switchShape(declaration: Declaration, members: Members): Shape | undefined {
  const onProperty = lastOf(declaration, 'on');
  const on = onProperty ? keyText(onProperty.node) : ':value';
  if (on !== ':type' && on !== ':value') return onProperty?.expected('":type" or ":value"');

  const written = declaredMembers(declaration, 'cases');
  if (written.size === 0)
    return lastLayer(declaration).fail('The switch has no cases.', 'Give it a type for each, under cases.');
  const keys = [...written.keys()];
  const names = namesFor(keys);
  const fieldUses = allOf(declaration, 'switch_field');
  const switchField = fieldUses.length > 0 ? equatable(declaration, 'switch_field', members) : undefined;
  const defaultProperty = unlessBlank(lastOf(declaration, 'default'));
  const fieldDefault = fieldUses.flatMap((use) => use.child('default') ?? []).at(-1);
  const defaultCase = names.match(keyText((defaultProperty ?? fieldDefault)?.node));
  if (defaultCase === undefined) defaultProperty?.fail('The default is not one of the cases.', suggestion('', keys));

  const cases = new Map(keys.map((key) => [key, ANY]));
  for (const [key, uses] of written) {
    const [first] = uses as [Written];
    if (on === ':type' && !KIND_KEYS.includes(key)) {
      first.fail(`${quote(key)} is not a kind of value.`, () => suggestion(key, KIND_KEYS), { span: first.keySpan });
    }
    // A switch in a switch reads the same value again, so it too could go round for ever.
    if (key === defaultCase || members.isSwitch(uses)) cases.set(key, members.now(uses));
    else members.later(uses, (type) => cases.set(key, type));
  }
  return { kind: 'switch', on, of: lastOf(declaration, 'of')?.text(), switchField, cases, names, defaultCase };
}
