// Molang as people type it, spelt so that a Bedrock client takes it.
import { LARGEST_FLOAT } from './functions';
import { molangFault } from './inspect';
import { unknownQuery } from './queries';
import type { MolangFault } from './syntax';
import { TOKEN } from './tokens';

/** Whether the result is used, as with a size, or only what it sets, as with a script. */
export type MolangUse = 'value' | 'script';

export interface BedrockMolang {
  /** '' when there is a fault, or nothing but white space. */
  text: string;
  fault?: MolangFault;
  /** The text has 0 in place of each. */
  unknownQueries: { name: string; offset: number }[];
}

export function forBedrock(source: string, use: MolangUse): BedrockMolang {
  const code = source.replace(/'[^']*'/g, "''");
  // A program that does not return gives 0, so closing it would hide that its author expected a value.
  const mayClose = use === 'script' || /(?<![\w.])return\b/i.test(code);
  const fault = molangFault(source, 'bedrock');
  if (fault && (!mayClose || molangFault(`${source};`, 'bedrock'))) return { text: '', fault, unknownQueries: [] };

  const { text, unknownQueries } = respell(source);
  const isOpenProgram = !text.endsWith(';') && /;|(?<![<>=!])=(?!=)|(?<![\w.])return\b/i.test(code);
  return { text: isOpenProgram ? `${mayClose ? '' : 'return '}${text};` : text, unknownQueries };
}

/** Any white space becomes one plain space, and a number that overflows becomes the largest. `source` must parse. */
function respell(source: string): BedrockMolang {
  const result: BedrockMolang = { text: '', unknownQueries: [] };
  const tokens = [...source.matchAll(TOKEN)];
  for (let i = 0; i < tokens.length; i++) {
    const { 0: token, 1: number, 2: name, index: offset } = tokens[i]!;
    if (i > 0 && /\s/.test(source[offset - 1]!)) result.text += ' ';
    if (name && unknownQuery(name)) {
      result.unknownQueries.push({ name, offset });
      result.text += '0';
      for (let depth = 0; depth > 0 || tokens[i + 1]?.[0] === '(';) {
        const [skipped] = tokens[++i]!;
        depth += Number(skipped === '(') - Number(skipped === ')');
      }
    } else result.text += number && parseFloat(number) > LARGEST_FLOAT ? LARGEST_FLOAT : token;
  }
  return result;
}
