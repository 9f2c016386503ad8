// A value as a form sees it: its type, what the file says of it, and what stands in when the file says nothing.
import { isObject } from '../../files/json';
import type { ValueEdit } from '../sjson/apply-edits';
import { parseSjson } from '../sjson/parse';
import { type Json, type ValueNode, type ValuePath, childOf, entriesOf, jsonOf } from '../sjson/tree';
import { readValue } from '../types/read';
import { dormantField, isEditorKey, isListable } from '../types/stingray';
import { type JsonBlock, type Type, type TypeOf, fieldOf } from '../types/type';
import { type Hints, hintsOf, labelFor } from './hints';

export interface Field {
  type: Type;
  path: ValuePath;
  label: string;
  editor: JsonBlock;
  hints: Hints;
  /** Absent while the file leaves the value to its default. */
  node?: ValueNode;
  fallback: Json;
  /** What to write before any edit here: a list that is still its default must be in the file for an item to change. */
  implied: ValueEdit[];
  /** The keys that say which implementer or case this is. */
  selectors: string[];
  /** Those that have chosen a case here. */
  switches?: TypeOf<'switch'>[];
  parent?: Field;
}

/** What a vector says of its numbers, it says of each. */
const NUMBER_HINTS = ['min', 'max', 'step', 'decimal'];

export function rootField(type: Type, node: ValueNode, fallback = type.default): Field {
  const hints = hintsOf(type.editor);
  return {
    type,
    path: [],
    label: hints.label ?? 'Value',
    editor: type.editor,
    hints,
    node,
    fallback,
    implied: [],
    selectors: [],
  };
}

/** The value in effect: the file's, if it fits, or else the default. */
export function valueOf({ node, type, fallback }: Field): Json {
  return node ? readValue(node, type, { fallback, foreign: true }).value : fallback;
}

/** What the file says, or what it would say if the default were written out. */
export const nodeOf = ({ node, fallback }: Field): ValueNode => node ?? parseSjson(JSON.stringify(fallback)).root;

export const setting = (field: Field, value: Json): ValueEdit[] => [
  ...field.implied,
  { action: 'set', path: field.path, value },
];

/** A number of a vector that is written as a list cannot go, since the next would take its place. */
export const removing = (field: Field): ValueEdit[] =>
  field.parent && isListed(field.parent)
    ? setting(field, field.fallback)
    : [...field.implied, { action: 'remove', path: field.path }];

/** A struct's fields in the order to show them, a list's items, or a dict's entries. */
export function membersOf(field: Field): Field[] {
  const { type } = field;
  if (type.kind === 'struct') {
    const members = [...type.fields].map(([name, member]) => memberOf(field, name, member));
    const order = ({ hints }: Field): number => hints.order ?? Number.MAX_VALUE;
    return members.sort((a, b) => order(a) - order(b));
  }
  if (type.kind !== 'array' && type.kind !== 'set' && type.kind !== 'dict') return [];
  const node = nodeOf(isWritten(field) ? field : { ...field, node: undefined, fallback: standInFor(field) });
  if (node.kind === 'array') return node.items.map((item, index) => memberOf(field, index, type.value, item));
  const entries = node.kind === 'object' ? [...entriesOf(node).values()] : [];
  return entries
    .filter(({ key }) => !field.selectors.includes(key) && !isEditorKey(key))
    .map(({ key, value }) => memberOf(field, key, type.value, value));
}

/** A member of a struct, a list or a dict, which need not be there yet. `known` saves looking for its node. */
export function memberOf(parent: Field, step: string | number, type: Type, known?: ValueNode): Field {
  const written = isWritten(parent);
  const isStruct = parent.type.kind === 'struct';
  const isOneControl = !isStruct || parent.hints.control !== undefined;
  const shared = ['isReadOnly', ...(isOneControl ? NUMBER_HINTS : [])];
  const editor = {
    ...Object.fromEntries(Object.entries(parent.editor).filter(([key]) => shared.includes(key))),
    ...type.editor,
  };
  const hints = hintsOf(editor);

  const standIn = standInFor(parent);
  const inherited = Array.isArray(standIn) ? standIn[Number(step)] : fieldOf(standIn, String(step));
  const ownFallback = (isStruct || !written) && inherited !== undefined ? inherited : type.default;
  const at = isListed(parent) ? namesOfFields(parent).indexOf(String(step)) : step;
  const whole = isListed(parent) ? resized(parent) : isStruct ? undefined : standIn;
  const writeOut: ValueEdit[] =
    written || whole === undefined ? [] : [{ action: 'set', path: parent.path, value: whole }];
  return {
    type,
    path: [...parent.path, at],
    label: labelOf(parent, step, hints),
    editor,
    hints,
    node: written || isListed(parent) ? (known ?? childOf(parent.node, at)) : undefined,
    fallback: hints.inheritsFromRoot ? valueOf(rootOf(parent)) : ownFallback,
    implied: [...parent.implied, ...writeOut],
    selectors: [],
    parent,
  };
}

/** The keys that a struct has in the file but not in its type. */
export function unknownKeysOf({ type, node, selectors, switches = [] }: Field): string[] {
  if (type.kind !== 'struct' || node?.kind !== 'object') return [];
  const isKept = (key: string): boolean => isEditorKey(key) || dormantField(switches, key) !== undefined;
  return [...entriesOf(node).keys()].filter((key) => !type.fields.has(key) && !selectors.includes(key) && !isKept(key));
}

/** Whether it is a vector or a range that the file has as a list, which an edit leaves a list. */
const isListed = ({ type, node }: Field): boolean => node?.kind === 'array' && isListable(type);

const namesOfFields = ({ type }: Field): string[] => (type.kind === 'struct' ? [...type.fields.keys()] : []);

/** Such a list, cut or filled to the right length. */
function resized(field: Field): Json {
  return namesOfFields(field).map((name, index) => {
    const item = childOf(field.node, index);
    return item ? jsonOf(item) : (fieldOf(field.fallback, name) ?? 0);
  });
}

/** What a collection holds until it is written as one. A lone item that lacks its brackets is kept, as the first. */
function standInFor({ type, node, fallback }: Field): Json {
  const isOpenList = type.kind === 'set' || (type.kind === 'array' && type.size === undefined);
  const lone = isOpenList && node && node.kind !== 'array' ? jsonOf(node) : null;
  return lone === null || lone === '' ? fallback : [lone];
}

/** Whether the file has the value in the shape that its type asks for, so that a member can be edited in place. */
function isWritten({ type, node, fallback }: Field): boolean {
  if (type.kind === 'struct' && node?.kind === 'array')
    return isListable(type) && node.items.length === type.fields.size;
  if (type.kind === 'struct' || isObject(fallback)) return node?.kind === 'object';
  return node?.kind === 'array' && (type.kind !== 'array' || (type.size ?? node.items.length) === node.items.length);
}

const rootOf = (field: Field): Field => (field.parent ? rootOf(field.parent) : field);

function labelOf({ type, hints: { itemLabel, itemLabels } }: Field, step: string | number, own: Hints): string {
  if (typeof step === 'number')
    return itemLabels?.[step] ?? `${labelFor(itemLabel ?? own.label ?? 'item')} ${step + 1}`;
  return type.kind === 'struct' ? (own.label ?? labelFor(step)) : step;
}
