// Interfaces and switches: which type a value has now, and how to give it another.
import { isObject } from '../../files/json';
import type { ValueEdit } from '../sjson/apply-edits';
import { childOf } from '../sjson/tree';
import { newValue, typeOfCase } from '../types/defaults';
import { caseFor, implementerFor, keyText } from '../types/refine';
import { dormantField, isEditorKey } from '../types/stingray';
import { type Type, type TypeOf, fieldOf } from '../types/type';
import { controlOf, optionsOf } from './controls';
import { type Field, nodeOf, setting } from './field';
import { hintsOf, labelFor } from './hints';

export interface Variant {
  value: string;
  label: string;
  type: Type;
}

/** An interface or a switch on the way to a value's own type. */
export interface Fork {
  field: Field;
  label: string;
  isReadOnly: boolean;
  variants: Variant[];
  chosen?: Variant;
}

const KIND_LABELS = new Map([
  [':null', 'Nothing'],
  [':bool', 'On or off'],
  [':number', 'Number'],
  [':string', 'Text'],
  [':array', 'List'],
  [':dict', 'Object'],
]);

export function variantsOf(type: Type): Variant[] {
  const variant = (value: string, chosen: Type): Variant => {
    const label = hintsOf(chosen.editor).label ?? KIND_LABELS.get(value) ?? labelFor(value);
    return { value, label, type: chosen };
  };
  if (type.kind === 'interface') return type.implementers().map(({ names, type }) => variant(names[0]!, type));
  if (type.kind !== 'switch') return [];
  const offered = offeredBy(type);
  const taken = new Set(offered.map(({ value }) => value));
  return [
    ...offered,
    ...[...type.cases].filter(([key]) => !taken.has(key)).map(([key, chosen]) => variant(key, chosen)),
  ];
}

/** The choices of a switch's own field, with its labels. */
function offeredBy(type: TypeOf<'switch'>): Variant[] {
  const { switchField } = type;
  const options = switchField ? optionsOf({ type: switchField, hints: hintsOf(switchField.editor) }) : [];
  return options.flatMap(({ label, value }) => {
    const key = type.names.match(String(value)) ?? String(value);
    const chosen = typeOfCase(type, key);
    return chosen ? { value: key, label, type: chosen } : [];
  });
}

/** The same field with the type that its value has. It is still an interface or a switch if nothing matches. */
export function refined(field: Field): { field: Field; forks: Fork[] } {
  const { type, node } = field;
  if ((type.kind !== 'interface' && type.kind !== 'switch') || controlOf(field).control === 'molang')
    return { field, forks: [] };
  const variants = variantsOf(type);
  const selector = selectorOf(type);
  const named = (key: string | undefined): Variant | undefined => variants.find(({ value }) => value === key);
  const chosen =
    type.kind === 'interface'
      ? variants.find((variant) => variant.type === implementerFor(type, nodeOf(field))?.type)
      : (named(type.on === ':value' && selector ? keyText(childOf(node, selector)) : undefined) ??
        named(caseFor(type, nodeOf(field))));
  const own = hintsOf((type.kind === 'switch' && type.switchField?.editor) || {});
  const isReadOnly = field.hints.isReadOnly || own.isReadOnly;
  const fork = { field, label: own.label ?? labelFor(selector ?? 'form'), isReadOnly, variants, chosen };
  if (!chosen) return { field, forks: [fork] };

  const editor = { ...chosen.type.editor, ...field.editor };
  const keepsFallback = !node || (type.kind === 'switch' && chosen.value === type.defaultCase);
  const inner = refined({
    ...field,
    type: chosen.type,
    editor,
    hints: hintsOf(editor),
    fallback: keepsFallback ? field.fallback : chosen.type.default,
    implied: node ? field.implied : setting(field, field.fallback),
    selectors: selector === undefined ? field.selectors : [...field.selectors, selector],
    switches: type.kind === 'switch' ? [...(field.switches ?? []), type] : field.switches,
  });
  return { field: inner.field, forks: [fork, ...inner.forks] };
}

/** Between two structs, the fields that both have keep their values. A switch keeps the others too, for coming back. */
export function choosing({ field }: Fork, variant: Variant, newId: () => string): ValueEdit[] {
  const fresh = newValue(field.type, newId, variant.value);
  const { node, path } = field;
  const selector = selectorOf(field.type as TypeOf<'interface' | 'switch'>);
  const { type } = variant;
  if (
    node?.kind !== 'object' ||
    !['struct', 'switch'].includes(type.kind) ||
    selector === undefined ||
    !isObject(fresh)
  )
    return setting(field, fresh);

  const keys = node.entries.map(({ key }) => key);
  const added = Object.keys(fresh).filter((key) => key === selector || !keys.includes(key));
  const isKept = (key: string): boolean =>
    key === selector ||
    (type.kind === 'struct' && type.fields.has(key)) ||
    isEditorKey(key) ||
    field.selectors.includes(key) ||
    dormantField(field.switches ?? [], key) !== undefined;
  const dropped = field.type.kind === 'switch' ? [] : keys.filter((key) => !isKept(key));
  return [
    ...added.map((key): ValueEdit => ({ action: 'set', path: [...path, key], value: fieldOf(fresh, key)! })),
    ...dropped.map((key): ValueEdit => ({ action: 'remove', path: [...path, key] })),
  ];
}

const selectorOf = (type: TypeOf<'interface' | 'switch'>): string | undefined =>
  type.kind === 'interface' ? type.key : type.of;
