import { parseMolang } from '../molang/parse';
import { type Dialect, type MolangFault, nodesOf } from '../molang/syntax';

/** What a server makes of the text in a key. */
export type KeyText =
  | { kind: 'number'; value: number }
  /** `lacks` has the queries that the server does not supply, spelled out. They read 0. */
  | { kind: 'molang'; lacks: string[] }
  /** The server logs it and takes 0, on scale too. One that runs no Molang gives no `fault`. */
  | { kind: 'unreadable'; fault?: MolangFault };

export function molangInKey(text: string, dialect: Dialect, supplied: readonly string[]): KeyText {
  const parsed = parseMolang(text, dialect);
  if (parsed.fault) return { kind: 'unreadable', fault: parsed.fault };
  const names = new Set(nodesOf(parsed.tree).flatMap((node) => (node.kind === 'name' ? [node.name] : [])));
  return { kind: 'molang', lacks: [...names].filter((name) => name.startsWith('query.') && !supplied.includes(name)) };
}
