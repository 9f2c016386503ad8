import type { ValueNode } from '../sjson/tree';
import { numberIn } from '../sjson/words';
import { type Misfit, notAChoice, wrongKind } from './misfit';
import type { Case, TypeOf } from './type';

export type ScalarType = TypeOf<'bool' | 'number' | 'string' | 'guid' | 'enum'>;

const GUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Quotes round a number or a boolean, and a case's capitals, make no difference. */
export function readScalar(type: ScalarType, node: ValueNode): Case | Misfit {
  const value = node.kind === 'scalar' ? node.value : undefined;
  switch (type.kind) {
    case 'bool': {
      const word = String(value).trim().toLowerCase();
      return word === 'true' || word === 'false'
        ? word === 'true'
        : wrongKind(node, 'true or false', 'Write true or false.');
    }
    case 'number':
      return readNumber(type, node, typeof value === 'string' ? numberIn(value.trim()) : value);
    case 'string':
      // A version such as `2.10`, which as a number is 2.1.
      if (type.metadata.readAsSpelled && typeof value === 'number' && node.kind === 'scalar') return node.word!;
      return typeof value === 'string' ? value : wrongKind(node, 'text', 'Write text between double quotes.');
    case 'guid':
      return typeof value === 'string' && GUID.test(value)
        ? value.toLowerCase()
        : wrongKind(node, 'an id', 'Write one such as "123e4567-e89b-42d3-a456-426614174000".');
    case 'enum':
      return readCase(type, node);
  }
}

function readNumber({ min, max, integer }: TypeOf<'number'>, node: ValueNode, value: unknown): number | Misfit {
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    return wrongKind(node, 'a number', 'Write a number, such as 12 or 0.5.');
  }
  if (value < min) return { message: `is ${value}, below its minimum of ${min}.`, fix: `Use ${min} or more.` };
  if (value > max) return { message: `is ${value}, above its maximum of ${max}.`, fix: `Use ${max} or less.` };
  return integer && !Number.isInteger(value) ? wrongKind(node, 'a whole number', 'Round it.') : value;
}

function readCase(type: TypeOf<'enum'>, node: ValueNode): Case | Misfit {
  // `26.1` for "26.1": what counts is how it is spelled.
  const word = node.kind === 'scalar' && type.value.kind === 'string' ? node.word : undefined;
  const value = word ?? readScalar(type.value as ScalarType, node);
  const found = typeof value === 'object' ? undefined : type.names.find(String(value));
  return found ?? notAChoice(node, type.names.all);
}
