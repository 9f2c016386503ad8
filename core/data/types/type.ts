import type { Json } from '../sjson/tree';
import type { Names } from './names';

export type JsonBlock = Readonly<Record<string, Json>>;

/** A declaration with every name looked up and every override applied. Types that contain themselves form a cycle. */
export type Type = Shape & Common;
export type TypeOf<Kind extends Type['kind']> = Extract<Type, { kind: Kind }>;

interface Common {
  /** What a missing value stands for. Shared between all its readers, so never changed. */
  default: Json;
  editor: JsonBlock;
  metadata: JsonBlock;
}

export type Shape =
  | { kind: 'bool' }
  | { kind: 'string' }
  | { kind: 'guid' }
  | { kind: 'value' }
  | { kind: 'number'; min: number; max: number; integer: boolean }
  | { kind: 'enum'; value: Type; cases: Case[]; names: Names<Case> }
  | { kind: 'array'; value: Type; size?: number }
  | { kind: 'set'; value: Type }
  | { kind: 'dict'; key: Type; value: Type }
  | { kind: 'struct'; fields: Map<string, Type> }
  /** With no extensions, any file will do. */
  | { kind: 'resource'; extensions: string[] }
  | { kind: 'interface'; key: string; implementers(): Implementer[]; names(): Names<Implementer> }
  | {
      kind: 'switch';
      on: ':type' | ':value';
      of?: string;
      /** The type of the key that `of` names, if it is declared. */
      switchField?: Type;
      cases: Map<string, Type>;
      names: Names<string>;
      defaultCase?: string;
    };

export type Case = boolean | number | string;

export interface Implementer {
  /** Its alias, if it has one, then its resource name, if it has one. */
  names: string[];
  resourceName?: string;
  type: Type;
}

/** Takes the place of a type that is wrong, so that its data does not draw faults of its own. */
export const ANY: Type = { kind: 'value', default: null, editor: {}, metadata: {} };

export const isEquatable = ({ kind }: Type): boolean => ['bool', 'number', 'string', 'guid', 'enum'].includes(kind);

/** An object's own value for a key that a user chose. */
export function fieldOf(value: Json | JsonBlock | undefined, key: string): Json | undefined {
  const isBlock = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isBlock && Object.hasOwn(value, key) ? value[key] : undefined;
}
