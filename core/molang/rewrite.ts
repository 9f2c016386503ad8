// Changes Molang as text, so that what is not changed stays as its author spelt it. Every source must parse on the server.
import { fullName } from './syntax';
import { TOKEN } from './tokens';

/** A number, or Molang. */
export type MolangValue = number | string;

const tokensOf = (source: string): RegExpExecArray[] => [...source.matchAll(TOKEN)];
const isReturn = ([text]: RegExpExecArray): boolean => text.toLowerCase() === 'return';

export const hasReturn = (source: string): boolean => tokensOf(source).some(isReturn);

export function negated(value: MolangValue): MolangValue {
  if (typeof value === 'number') return 0 - value;
  const tokens = tokensOf(value);
  if (!tokens.some((token) => token[0] === ';' || isReturn(token))) return `-(${value})`;

  const insertions = tokens.flatMap((token, at): [number, string][] => {
    if (!isReturn(token)) return [];
    return [
      [token.index + token[0].length, ' -('],
      [tokens[endOfOperand(tokens, at + 1)]?.index ?? value.length, ')'],
    ];
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [offset, inserted]) => text.slice(0, offset) + inserted + text.slice(offset), value);
}

/** The first token that is past the expression which starts at `from`. */
function endOfOperand(tokens: readonly RegExpExecArray[], from: number): number {
  let [brackets, questions] = [0, 0];
  for (let at = from; at < tokens.length; at++) {
    const [text] = tokens[at]!;
    brackets += Number(text === '(') - Number(text === ')');
    if (brackets === 0) questions += Number(text === '?') - Number(text === ':');
    if (brackets < 0 || questions < 0 || text === ';' || (text === ',' && brackets === 0)) return at;
  }
  return tokens.length;
}

/** Statements that leave the value in a variable. A program that may return before its last statement has none. */
export function assignment(variable: string, value: MolangValue): string | undefined {
  const source = String(value).replace(/[;\s]+$/, '');
  const tokens = tokensOf(source);
  const [first, ...more] = tokens.filter(isReturn);
  if (!first) return String(value).includes(';') ? `${source}; ${variable} = 0;` : `${variable} = ${source};`;
  const lastStatement = tokens[tokens.findLastIndex(([text]) => text === ';') + 1];
  if (first !== lastStatement || more.length > 0) return undefined;
  return `${source.slice(0, first.index)}${variable} = ${source.slice(first.index + first[0].length).trim()};`;
}

/** `replacements` go by full name, such as `variable.emitter_age`. */
export const withNamesReplaced = (source: string, replacements: ReadonlyMap<string, string>): string =>
  source.replace(TOKEN, (token, _, name?: string) => (name && replacements.get(fullName(name))) ?? token);
