// What a field takes from the fields round it.
import { nameOf } from '../../files/paths';
import { modelFieldOf } from '../types/field-names';
import { RESOURCE_NAME, fileOfResource } from '../types/resource';
import { fieldOf } from '../types/type';
import { optionsOf } from './controls';
import { type Field, memberOf, valueOf } from './field';

function memberNamed(field: Field, name: string | undefined): Field | undefined {
  const type = name !== undefined && field.type.kind === 'struct' ? field.type.fields.get(name) : undefined;
  return type && memberOf(field, name!, type);
}

/** The file whose animations an Animation control offers, as it is spelled. */
export function modelBeside(field: Field): string | undefined {
  let holder = field.parent;
  while (holder && holder.type.kind !== 'struct') holder = holder.parent;
  const sibling = holder && memberNamed(holder, modelFieldOf(field.type));
  return sibling && fileOfResource(valueOf(sibling));
}

/** What a collection's `titleField` makes of one of its rows, whose type is refined. Nothing while that field is empty. */
export function rowTitle(row: Field): string | undefined {
  const member = row.parent?.type.kind === 'struct' ? undefined : memberNamed(row, row.parent?.hints.titleField);
  if (!member) return undefined;
  const value = valueOf(member);
  const resource = fieldOf(value, RESOURCE_NAME);
  if (typeof resource === 'string') return nameOf(resource);
  if (typeof value === 'object') return undefined;
  return (optionsOf(member).find((option) => option.value === value)?.label ?? String(value).trim()) || undefined;
}
