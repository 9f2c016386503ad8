// The forms in which Stingray's own editor saves data, beyond what its manual says.
import type { Type, TypeOf } from './type';

/** Such as `$version`. They are the editor's, and no part of a value. */
export const isEditorKey = (key: string): boolean => key.startsWith('$');

const LISTABLE = new Set(['x y', 'x y z', 'x y z w', 'min max']);

/** Whether it is a vector or a range, which may be written as a list in the order of its fields. */
export const isListable = (type: Type): boolean =>
  type.kind === 'struct' && type.fields.size <= 4 && LISTABLE.has([...type.fields.keys()].join(' '));

const fieldsBySwitch = new WeakMap<Type, Map<string, Type>>();

/** The type of a field that some case of these switches has. A value keeps it while another case is chosen. */
export function dormantField(switches: readonly TypeOf<'switch'>[], key: string): Type | undefined {
  return switches.map((type) => fieldsOfCases(type).get(key)).find((field) => field !== undefined);
}

function fieldsOfCases(type: Type): Map<string, Type> {
  if (type.kind !== 'switch') return type.kind === 'struct' ? type.fields : new Map();
  if (!fieldsBySwitch.has(type)) {
    const cases = [...type.cases.values()].reverse();
    fieldsBySwitch.set(type, new Map(cases.flatMap((one) => [...fieldsOfCases(one)])));
  }
  return fieldsBySwitch.get(type)!;
}
