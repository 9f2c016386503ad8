import { round } from '../../base/math/scalar';
import type { ValueEdit } from '../sjson/apply-edits';
import type { Json } from '../sjson/tree';
import { newValue } from '../types/defaults';
import type { TypeOf } from '../types/type';
import { optionsOf } from './controls';
import { type Field, memberOf, membersOf, setting, valueOf } from './field';
import { variantsOf } from './variants';

/** One thing that can be added to a list, a dict, or a struct that shows only the fields that it has. */
export interface Addition {
  label: string;
  member: Field;
  edits(newId: () => string): ValueEdit[];
}

export const takesAdditions = ({ type, hints }: Field): boolean =>
  type.kind === 'struct'
    ? hints.isSparse
    : type.kind === 'dict' || type.kind === 'set' || (type.kind === 'array' && type.size === undefined);

export function additionsTo(field: Field): Addition[] {
  const { type } = field;
  if (!takesAdditions(field)) return [];
  const members = membersOf(field);
  if (type.kind === 'struct') {
    return members
      .filter(({ node, hints }) => !node && !hints.isHidden)
      .map((member) => addition(member.label, member, starting(member)));
  }
  if (type.kind === 'dict') return dictAdditions(field, type, members);
  if (type.kind !== 'array' && type.kind !== 'set') return [];

  const member = memberOf(field, members.length, type.value);
  if (type.kind === 'array' || type.value.kind === 'guid') return byVariant(member);
  return unused(member, members.map(valueOf)).map(({ label, value }) => addition(label, member, () => value));
}

function dictAdditions(field: Field, type: TypeOf<'dict'>, members: Field[]): Addition[] {
  const keys = unused(
    memberOf(field, 0, type.key),
    members.map(({ path }) => path.at(-1)!),
    field.hints.itemLabel,
  );
  if (type.key.kind === 'guid') {
    const member = memberOf(field, '', type.value);
    return [
      {
        label: '',
        member,
        edits: (newId) => setting(memberOf(field, newId(), type.value), newValue(type.value, newId)),
      },
    ];
  }
  return keys.flatMap(({ label, value }) => {
    const member = memberOf(field, String(value), type.value);
    return label ? [addition(label, member, (newId) => newValue(type.value, newId))] : byVariant(member);
  });
}

function byVariant(member: Field): Addition[] {
  const variants = member.hints.control === undefined ? variantsOf(member.type) : [];
  if (variants.length === 0) return [addition('', member, (newId) => newValue(member.type, newId))];
  return variants.map(({ label, value }) => addition(label, member, (newId) => newValue(member.type, newId, value)));
}

/** The options that are not taken, or, where anything goes, one value that is not. */
function unused(field: Field, taken: Json[], stem = 'new'): { label: string; value: Json }[] {
  const texts = new Set(taken.map((value) => String(field.type.kind === 'number' ? Number(value) : value)));
  const options =
    field.type.kind === 'bool' ? [true, false].map((value) => ({ label: String(value), value })) : optionsOf(field);
  if (options.length > 0) return options.filter(({ value }) => !texts.has(String(value)));
  const candidates = Array.from({ length: texts.size + 1 }, (_, index) => candidate(field, stem, index));
  const value = candidates.find((one) => !texts.has(String(one)));
  return value === undefined ? [] : [{ label: '', value }];
}

/** Numbers go up from the default by the editor's step, as far as the type allows. */
function candidate({ type, hints: { step = 1 } }: Field, stem: string, index: number): Json {
  if (type.kind === 'number') return Math.min(round(Number(type.default) + index * step, 10), type.max);
  return (String(type.default) || stem) + (index > 0 ? index + 1 : '');
}

/** A plain value starts as what was in effect without it. */
function starting({ type, fallback }: Field): (newId: () => string) => Json {
  return (newId) => (['struct', 'guid', 'interface'].includes(type.kind) ? newValue(type, newId) : fallback);
}

function addition(label: string, member: Field, value: (newId: () => string) => Json): Addition {
  return { label, member, edits: (newId) => setting(member, value(newId)) };
}
