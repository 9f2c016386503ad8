import { type ValueNode, childOf } from '../sjson/tree';
import { namesFor } from './names';
import type { Implementer, TypeOf } from './type';

export const KIND_KEYS = [':null', ':bool', ':number', ':string', ':array', ':dict'];

/** A scalar as a key would spell it. */
export const keyText = (node: ValueNode | undefined): string | undefined =>
  node?.kind === 'scalar' ? String(node.value) : undefined;

/** For a name that is looked for once. */
export const matchName = (name: string | undefined, names: readonly string[]): string | undefined =>
  namesFor(names).match(name);

function kindKey(node: ValueNode | undefined): string {
  if (node?.kind === 'array') return ':array';
  if (node?.kind === 'object') return ':dict';
  if (!node || node.value === null) return ':null';
  return typeof node.value === 'boolean' ? ':bool' : `:${typeof node.value}`;
}

/** The key of the case that a value falls under. A missing value falls under the default. */
export function caseFor(type: TypeOf<'switch'>, node: ValueNode | undefined): string | undefined {
  if (!node) return type.defaultCase;
  const subject = type.of === undefined ? node : childOf(node, type.of);
  const key = type.on === ':type' ? kindKey(subject) : keyText(subject);
  return type.names.match(key) ?? type.defaultCase;
}

/** The struct that a value names in the interface's key, and that name as the struct spells it. */
export function implementerFor(
  type: TypeOf<'interface'>,
  node: ValueNode | undefined,
): (Implementer & { name: string }) | undefined {
  const name = type.names().match(keyText(childOf(node, type.key)));
  return name === undefined ? undefined : { ...type.names().get(name)!, name };
}
