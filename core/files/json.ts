import { type ParseErrorCode, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../problems/wording';
import { LIMITS } from './limits';
import { type Position, positionAt } from './text';

export type JsonObject = Record<string, unknown>;

export interface JsonFault extends Position {
  /** A phrase, such as "comma expected". */
  reason: string;
}

/** `strict` is false when the text parsed only because comments and trailing commas were allowed. */
export type ParsedJson = { value: unknown; strict: boolean; fault?: undefined } | { fault: JsonFault };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

const TOO_DEEP: ParsedJson = { fault: { reason: 'it is nested too deeply', line: 1, column: 1 } };

/** Parses JSON that may hold comments, or says where it first goes wrong. The value is safe to walk and to print. */
export function parseJson(text: string): ParsedJson {
  const parsed = parseJsonOfAnyDepth(text);
  return !parsed.fault && isDeeperThan(LIMITS.jsonDepth, parsed.value) ? TOO_DEEP : parsed;
}

/** Saves a pass over a large file, for a reader that takes only the fields that it knows. */
export function parseJsonOfAnyDepth(text: string): ParsedJson {
  try {
    return { value: JSON.parse(text), strict: true };
  } catch {
    return parseTolerantly(text);
  }
}

const TOLERANT = { allowTrailingComma: true };

class FirstError extends Error {
  constructor(
    reason: string,
    readonly offset: number,
  ) {
    super(reason);
  }
}

function parseTolerantly(text: string): ParsedJson {
  const faultAt = (offset: number, reason: string): ParsedJson => ({ fault: { reason, ...positionAt(text, offset) } });
  if (text.trim() === '') return faultAt(0, 'the file is empty');

  // Thrown, so that a large foreign file is refused at its first byte rather than its last.
  const onError = (code: ParseErrorCode, offset: number, length: number): never => {
    if (offset > 0 && text.slice(offset + length).trim() === '') throw new FirstError('the file is cut short', offset);
    const reason = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new FirstError(
      reason === 'invalid symbol' ? `${quote(text.slice(offset, offset + Math.min(length, 20)))} is not JSON` : reason,
      offset,
    );
  };
  try {
    visit(text, { onError }, TOLERANT);
    return { value: parse(text, [], TOLERANT), strict: false };
  } catch (error) {
    if (error instanceof FirstError) return faultAt(error.offset, error.message);
    // The parser recurses, so endless nesting overflows the stack.
    if (error instanceof RangeError) return TOO_DEEP;
    throw error;
  }
}
