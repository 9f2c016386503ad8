import { isObject } from '../../files/json';
import { quote } from '../../problems/wording';
import type { Json } from '../sjson/tree';
import { type Type, fieldOf, isEquatable } from '../types/type';
import type { Field } from './field';

export type Control =
  | 'boolean'
  | 'number'
  | 'slider'
  | 'choice'
  | 'text'
  | 'path'
  | 'colour'
  | 'vector'
  | 'rotation'
  | 'resource'
  | 'molang'
  | 'problemCode'
  | 'animation'
  | 'axes'
  | 'json'
  | 'group';

const is =
  (...kinds: Type['kind'][]) =>
  ({ type }: Field): boolean =>
    kinds.includes(type.kind);

function isVector({ type }: Field): boolean {
  if (type.kind === 'array') return type.value.kind === 'number' && (type.size ?? Infinity) <= 4;
  return (
    type.kind === 'struct' && type.fields.size <= 4 && [...type.fields.values()].every(({ kind }) => kind === 'number')
  );
}

function isColour({ type }: Field): boolean {
  if (type.kind === 'struct') return type.fields.get('rgb')?.kind === 'array';
  return type.kind === 'string' || type.kind === 'array';
}

const holds =
  (...kinds: Type['kind'][]) =>
  ({ type }: Field): boolean =>
    (type.kind === 'array' || type.kind === 'dict') && kinds.includes(type.value.kind);

/** By name in lower case, less any `adskProperty`. */
const NAMED = new Map<string, [Control, suits: (field: Field) => boolean]>([
  ['boolean', ['boolean', is('bool')]],
  ['number', ['number', is('number')]],
  ['slider', ['slider', is('number')]],
  ['choice', ['choice', (field) => isEquatable(field.type) && optionsOf(field).length > 0]],
  ['text', ['text', is('string', 'guid')]],
  ['string', ['text', is('string', 'guid')]],
  ['pathproperty', ['path', is('string')]],
  ['color', ['colour', isColour]],
  ['vector2', ['vector', isVector]],
  ['vector3', ['vector', isVector]],
  ['vector4', ['vector', isVector]],
  ['rotation', ['rotation', isVector]],
  ['resource', ['resource', is('resource')]],
  ['molang', ['molang', is('string', 'switch', 'value')]],
  ['curve', ['group', holds('number', 'switch', 'struct', 'dict')]],
  ['gradient', ['group', holds('string', 'array', 'switch')]],
  ['animation', ['animation', is('string')]],
  ['problemcode', ['problemCode', is('string')]],
]);

/** The control that the type asks for; or its own, with a note, if there is no such control for it. */
export function controlOf(field: Field): { control: Control; note?: string } {
  const name = field.hints.control;
  if (name === undefined) return { control: ownControl(field) };
  const [control, suits] = NAMED.get(name.toLowerCase().replace(/^adskproperty/, '')) ?? [];
  if (control && suits?.(field)) return { control };
  const note = control ? `The control ${quote(name)} does not suit this type.` : `There is no control ${quote(name)}.`;
  return { control: ownControl(field), note };
}

/** The graph that stands in for a group's rows. */
export function graphKindOf(field: Field): 'curve' | 'gradient' | undefined {
  const name = field.hints.control?.toLowerCase();
  return (name === 'curve' || name === 'gradient') && !controlOf(field).note ? name : undefined;
}

function ownControl(field: Field): Control {
  const { type, hints } = field;
  if (isEquatable(type) && optionsOf(field).length > 0) return 'choice';
  switch (type.kind) {
    case 'bool':
      return 'boolean';
    case 'number':
    case 'resource':
      return type.kind;
    case 'string':
    case 'guid':
      return 'text';
    case 'value':
      return 'json';
    case 'array':
      return isVector(field) ? 'vector' : hints.itemLabels ? 'axes' : 'group';
    default:
      return 'group';
  }
}

/** What a choice offers: the `options`, or else an enum's cases. */
export function optionsOf({
  type,
  hints: { options, caseLabels },
}: Pick<Field, 'type' | 'hints'>): { label: string; value: Json }[] {
  if (isObject(options)) return Object.entries(options).map(([label, value]) => ({ label, value }));
  if (type.kind !== 'enum') return [];
  // Stingray's own samples write them the other way round, as label = value.
  const reversed = new Map(
    Object.entries(isObject(caseLabels) ? caseLabels : {}).map(([label, value]) => [value, label]),
  );
  return type.cases.map((value) => ({
    value,
    label: String(fieldOf(caseLabels, String(value)) ?? reversed.get(value) ?? value),
  }));
}
