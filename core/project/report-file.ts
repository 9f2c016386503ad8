// The layout of `report.json`: a line for each file, model and problem, so that two reports compare well.
import { remembered } from '../base/remember';
import { textWithoutPaths } from '../files/machine-paths';
import { plain, textOf } from '../files/text';
import { ByteWriter } from '../files/zip/byte-writer';
import type { Problem } from '../problems/problem';
import type { BuildReport } from './report';

const ITEM_START = '\n    ';

/**
 * A JSON array with an item on each line, which is safe to show on a terminal.
 * A server's problems run to megabytes, and the command line prints them as well.
 */
export const listBytes = remembered((items: readonly object[]): Uint8Array => {
  const list = new ByteWriter().text('[');
  items.forEach((item, i) => list.text(`${i > 0 ? ',' : ''}${ITEM_START}${plain(JSON.stringify(item))}`));
  return list.text(items.length > 0 ? '\n  ]' : ']').take();
});

/** The file travels with the pack, and a problem may quote a path of the author's machine. */
function withoutPaths(problems: Problem[]): Problem[] {
  const json = textOf(listBytes(problems));
  if (textWithoutPaths(json) === json) return problems;
  const clean = (_: string, value: unknown): unknown => (typeof value === 'string' ? textWithoutPaths(value) : value);
  return JSON.parse(json, clean) as Problem[];
}

export function reportBytes(report: BuildReport): Uint8Array {
  const file = new ByteWriter();
  const written: BuildReport = { ...report, diagnostics: withoutPaths(report.diagnostics) };
  for (const [name, value] of Object.entries(written)) {
    file.text(`${file.length > 0 ? ',' : '{'}\n  "${name}": `);
    if (Array.isArray(value)) file.append(listBytes(value));
    else file.text(JSON.stringify(value));
  }
  return file.text('\n}\n').take();
}
