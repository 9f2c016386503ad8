// The words for each way in which a value can fail to fit its type. They are read by people who never saw the type.
import { listed, plural, quote } from '../../problems/wording';
import type { ValueNode } from '../sjson/tree';
import { keyText } from './refine';
import { RESOURCE_NAME, RESOURCE_TYPE } from './resource';
import { suggestion } from './suggest';
import type { TypeOf } from './type';

/** Why a value does not fit. `message` goes on from the value's name. */
export interface Misfit {
  message: string;
  fix: string;
  /** The names that would do. */
  known?: readonly string[];
  /** Set where the value is used all the same. */
  severity?: 'info';
}

const KIND_WORDS: Record<string, string> = {
  ':null': 'null',
  ':bool': 'true or false',
  ':number': 'a number',
  ':string': 'text',
  ':array': 'a list',
  ':dict': 'an object',
};

export function described(node: ValueNode): string {
  if (node.kind !== 'scalar') return node.kind === 'array' ? 'a list' : 'an object';
  return typeof node.value === 'string' ? quote(node.value) : (node.word ?? String(node.value)).slice(0, 40);
}

export const wrongKind = (node: ValueNode, wanted: string, fix: string): Misfit => ({
  message: `is ${described(node)}, where ${wanted} is expected.`,
  fix,
});

export const notAList = (node: ValueNode): Misfit => wrongKind(node, 'a list', 'Put its items between [ and ].');

export const lonePath = (path: string): Misfit => ({
  message: 'is one path, and is read as a list of it.',
  fix: `Write [${JSON.stringify(path)}].`,
  severity: 'info',
});

export const notAnObject = (node: ValueNode): Misfit => wrongKind(node, 'an object', 'Put its fields between { and }.');

export const notAChoice = (node: ValueNode, choices: readonly string[]): Misfit => ({
  message: `is ${described(node)}, which is not one of the choices.`,
  known: choices,
  // Finding the nearest name is slow, and a fault past the limit is only counted.
  get fix() {
    return suggestion(keyText(node) ?? '', choices);
  },
});

export const wrongSize = (count: number, size: number): Misfit => ({
  message: `has ${plural(count, 'item')}, where it needs ${size}.`,
  fix: `Give it exactly ${size}.`,
});

export const repeated = (node: ValueNode): Misfit => ({
  message: `repeats ${described(node)}.`,
  fix: 'Remove the repeat.',
});

export const unknownField = (key: string, known: readonly string[]): Misfit => ({
  message: 'is not a known field.',
  known,
  get fix() {
    return suggestion(key, known);
  },
});

export function notAResource(node: ValueNode, [extension = 'png']: readonly string[]): Misfit {
  const example = `{ "${RESOURCE_NAME}" = "folder/name" "${RESOURCE_TYPE}" = "${extension}" }`;
  return wrongKind(node, 'a file’s name and extension', `Write ${example}.`);
}

export function wrongExtension(file: string, extensions: readonly string[]): Misfit {
  const endings = extensions.map((extension) => `.${extension}`);
  return {
    message: `refers to ${quote(file)}, the wrong kind of file.`,
    fix: `It takes ${listed(endings, 8)} files. Choose one of those.`,
  };
}

/** `named` is what the value has in the interface's key. */
export function noImplementer(type: TypeOf<'interface'>, named: ValueNode | undefined): Misfit {
  const names = type.names().all;
  const misfit = named
    ? notAChoice(named, names)
    : { message: `has no ${quote(type.key)} to say what it is.`, fix: suggestion('', names) };
  return names.length > 0 ? misfit : { ...misfit, fix: 'Add a struct that implements the interface to a type file.' };
}

export function noCase(type: TypeOf<'switch'>, node: ValueNode): Misfit {
  const keys = type.names.all;
  if (type.on === ':value') return notAChoice(node, keys);
  const wanted = keys.map((key) => KIND_WORDS[key] ?? key).join(' or ');
  return wrongKind(node, wanted, `Write ${wanted}.`);
}
