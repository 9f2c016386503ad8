// Follows a declaration's names down to a built-in type. What each step customises is kept as a layer, in the file
// that wrote it, so that private names keep their meaning and faults keep their place.
import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import { namesFor } from './names';
import { plainPath } from './resource';
import { suggestion } from './suggest';
import type { Type } from './type';
import type { Advice, TypeFile, Written } from './type-file';

/** The properties of each built-in type, beside those that all have. */
const PROPERTIES: Record<Type['kind'], string[]> = {
  bool: [],
  number: ['min', 'max', 'integer'],
  string: [],
  guid: [],
  enum: ['value', 'cases'],
  array: ['value', 'size'],
  set: ['value'],
  dict: ['key', 'value'],
  struct: ['fields', 'implements'],
  resource: ['extension'],
  interface: ['refine'],
  switch: ['on', 'of', 'switch_field', 'cases'],
  value: [],
};
const COMMON_PROPERTIES = ['type', 'default', 'editor', 'metadata'];
const BUILT_IN_NAMES = namesFor(Object.keys(PROPERTIES).map((kind) => `:${kind}`));

export interface Declaration {
  kind: Type['kind'];
  /** Where the built-in type is named. An interface is the same interface however it is customised. */
  origin: Written;
  /** The original first, then each override. */
  layers: Written[];
  /** The names that led here, outermost first. */
  names: string[];
}

export interface TypeFiles {
  find(name: string): TypeFile | undefined;
  names(): string[];
}

/** `uses` are one type's declaration and then its overrides. Gives nothing, with a fault, if they name no type. */
export function declarationOf(uses: Written[], files: TypeFiles, trail: Step[] = []): Declaration | undefined {
  let current: Declaration | undefined;
  for (const [index, use] of uses.entries()) {
    const isObject = use.node.kind === 'object';
    const naming = isObject ? use.child('type') : use;
    if (naming) {
      const name = naming.text();
      const named = name === undefined ? undefined : declarationNamed(name, naming, files, trail);
      if (!(isObject && current && named && buildsOn(current, named))) current = named;
    } else if (index === 0) {
      use.fail('The declaration names no type.', 'Add one, such as type = ":number".');
    }
    if (current && isObject) {
      use.allowOnly([...COMMON_PROPERTIES, ...PROPERTIES[current.kind]]);
      current = { ...current, layers: [...current.layers, use] };
    }
  }
  return current;
}

interface Step {
  name: string;
  target: Written;
}

/** Where each named type leads, so that a chain of names is walked once. */
const followed = new WeakMap<Written, Declaration | 'too deep'>();

/** `at` is where the name is written: as its value or, with `isKey`, as its key. */
export function declarationNamed(
  name: string,
  at: Written,
  files: TypeFiles,
  trail: Step[] = [],
  isKey = false,
): Declaration | undefined {
  const span = isKey ? at.keySpan : at.node;
  const fail: Fail = (message, fix) => at.fail(message, fix, { span });
  if (name.startsWith(':')) {
    const builtIn = BUILT_IN_NAMES.match(name.replace(/^:boolean$/i, ':bool'));
    if (!builtIn) return fail(`${quote(name)} is not a built-in type.`, () => suggestion(name, BUILT_IN_NAMES.all));
    return { kind: builtIn.slice(1) as Type['kind'], origin: at, layers: [], names: [] };
  }

  if (!name.startsWith('#')) at.owner.typeUses.set(span.start, { name, path: at.path, isKey, span });
  const target = name.startsWith('#') ? privateType(name, at.owner, fail) : exportedType(name, files, fail);
  if (!target) return undefined;

  const first = trail.findIndex((step) => step.target === target);
  if (first !== -1) return fail(cycleMessage([...trail.slice(first).map((step) => step.name), name]), CYCLE_FIX);
  const tooDeep = (steps: Step[]): undefined => {
    for (const step of steps) followed.set(step.target, 'too deep');
    return fail(`Types build on each other more than ${LIMITS.dataDepth} deep.`, 'Flatten them.');
  };
  // Going twice as far as the limit settles it for the whole first half of a long chain.
  if (trail.length >= 2 * LIMITS.dataDepth) return tooDeep(trail.slice(0, LIMITS.dataDepth));
  const declaration = followed.get(target) ?? declarationOf([target], files, [...trail, { name, target }]);
  if (!declaration) return undefined;
  followed.set(target, declaration);
  if (declaration === 'too deep' || declaration.names.length >= LIMITS.dataDepth) return tooDeep(trail);
  return { ...declaration, names: [name, ...declaration.names] };
}

export const cycleMessage = (names: string[]): string => `A type is defined as itself: ${names.join(' → ')}.`;
export const CYCLE_FIX = 'Break the cycle. A type may contain itself only through an array or a dict.';

type Fail = (message: string, fix: Advice) => undefined;

function privateType(name: string, owner: TypeFile, fail: Fail): Written | undefined {
  const found = owner.privates.get(name.slice(1));
  if (found) return found;
  const fix = (): string =>
    owner.privates.size > 0
      ? suggestion(name, prefixed(owner.privates.keys()))
      : 'Declare it under types. Another file’s private types cannot be named.';
  return fail(`This file has no private type ${quote(name)}.`, fix);
}

function* prefixed(keys: Iterable<string>): Generator<string> {
  for (const key of keys) yield `#${key}`;
}

function exportedType(name: string, files: TypeFiles, fail: Fail): Written | undefined {
  const file = files.find(plainPath(name));
  if (!file)
    return fail(`There is no type ${quote(name)}.`, () => suggestion(name, [...BUILT_IN_NAMES.all, ...files.names()]));
  return file.exported ?? fail(`${quote(name)} exports no type.`, `Add an export to ${file.file}.`);
}

/** Whether naming `named` again says nothing new, so that an override keeps what came before it. */
function buildsOn(current: Declaration, named: Declaration): boolean {
  const sameOrigin = named.names.length === 0 || named.origin.id === current.origin.id;
  return current.kind === named.kind && sameOrigin && named.layers.every(({ id }, i) => id === current.layers[i]?.id);
}
