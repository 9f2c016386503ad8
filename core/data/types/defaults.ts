import { clamp } from '../../base/math/scalar';
import type { Json } from '../sjson/tree';
import type { Declaration } from './declaration';
import { lastOfEither, unlessBlank } from './properties';
import { readValue } from './read';
import { lastLayer } from './shapes';
import { ANY, type Type, type TypeOf, fieldOf } from './type';

/** The types whose defaults make up this one's. */
export function typesInDefault(type: Type): Type[] {
  if (type.kind === 'struct') return [...type.fields.values()];
  if (type.kind === 'array') return new Array<Type>(type.size ?? 0).fill(type.value);
  return type.kind === 'switch' && type.defaultCase !== undefined ? [type.cases.get(type.defaultCase)!] : [];
}

/** The default of a type that declares none. Those of its parts must be settled. */
export function ownDefault(type: Type): Json {
  switch (type.kind) {
    case 'bool':
      return false;
    case 'number':
      return clamp(0, type.min, type.max);
    case 'string':
    case 'guid':
      return '';
    case 'enum':
      return type.cases[0]!;
    case 'array':
    case 'set':
      return typesInDefault(type).map((part) => part.default);
    case 'dict':
      return {};
    case 'struct':
      return Object.fromEntries([...type.fields].map(([name, field]) => [name, field.default]));
    case 'switch': {
      const value = (typesInDefault(type)[0] ?? ANY).default;
      return selecting(type, type.defaultCase, value);
    }
    default:
      return null;
  }
}

/** The declared default, if there is one and it fits. */
export function declaredDefault(type: Type, declaration: Declaration): Json {
  const written = type.kind === 'switch' ? undefined : unlessBlank(lastOfEither(declaration, 'default'));
  if (!written) return type.default;
  const { value, faults, resources } = readValue(written.node, type, { path: written.path });
  for (const use of resources) written.owner.resources.set(use.name.start, use);

  // An override that no longer admits the default is at fault, not the type that it builds on.
  const layer = lastLayer(declaration);
  const isOwn =
    written.owner === layer.owner && written.node.start > layer.node.start && written.node.end <= layer.node.end;
  for (const fault of faults) {
    if (isOwn) written.fail(fault.message, fault.fix, { span: fault.span, path: fault.path });
    else layer.fail('The default that this type inherits no longer fits it.', 'Give it a default of its own.');
  }
  return value;
}

/**
 * What to write for a new value of a type. A struct starts with only its ids and required fields, so that the others
 * go on following their defaults. `choice` names an implementer or a case.
 */
export function newValue(type: Type, newId: () => string, choice?: string): Json {
  switch (type.kind) {
    case 'guid':
      return newId();
    case 'struct': {
      const written = [...type.fields].filter(([, field]) => holdsId(field) || field.editor.isRequired === true);
      return Object.fromEntries(written.map(([name, field]) => [name, newValue(field, newId)]));
    }
    case 'array':
      return holdsId(type) ? typesInDefault(type).map((part) => newValue(part, newId)) : type.default;
    case 'interface': {
      const found = type.implementers().find(({ names }) => choice === undefined || names.includes(choice));
      return found ? { [type.key]: found.names[0]!, ...(newValue(found.type, newId) as object) } : null;
    }
    case 'switch': {
      const key = choice ?? type.defaultCase ?? [...type.cases.keys()][0]!;
      return selecting(type, key, newValue(typeOfCase(type, key) ?? ANY, newId));
    }
    default:
      return type.default;
  }
}

/** A new value with its fields' defaults written out, for a file that other programs read without its type. */
export function spelledOutValue(type: Type, newId: () => string): Json {
  if (type.kind !== 'struct' || type.editor.isSparse === true) return newValue(type, newId);
  const fields = [...type.fields].flatMap(([name, field]) => {
    const isMade = holdsId(field) || field.editor.isRequired === true || field.editor.isSparse === true;
    const value = isMade ? spelledOutValue(field, newId) : (fieldOf(type.default, name) ?? null);
    return value === null ? [] : [[name, value]];
  });
  return Object.fromEntries(fields) as Json;
}

const holdsId = (type: Type): boolean => type.kind === 'guid' || typesInDefault(type).some(holdsId);

/** A key that names no case falls under the default. */
export const typeOfCase = ({ cases, defaultCase }: TypeOf<'switch'>, key: string): Type | undefined =>
  cases.get(key) ?? cases.get(defaultCase ?? key);

/** A case's value, made to say which case it is. */
function selecting(type: TypeOf<'switch'>, key: string | undefined, value: Json): Json {
  const chosen = key === undefined ? undefined : typeOfCase(type, key);
  if (!chosen || type.on !== ':value') return value;
  const spelled = (like: Json | undefined): Json =>
    typeof like === 'number' ? Number(key) : typeof like === 'boolean' ? key === 'true' : key!;
  if (type.of === undefined) return typeof value === 'object' ? value : spelled(value);
  return chosen.kind === 'struct' || chosen.kind === 'dict'
    ? { ...(value as object), [type.of]: spelled(type.switchField?.default ?? fieldOf(chosen.default, type.of)) }
    : value;
}
