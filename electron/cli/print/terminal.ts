import { createColors } from 'picocolors';
import { plain } from '#core/files/text';
import { listBytes } from '#core/pack/report-file';
import type { Problem } from '#core/problems/problem';
import { codeOf } from '../../workspace/failure';

const wantsColour = (stream: NodeJS.WriteStream): boolean =>
  !process.env.NO_COLOR && (Boolean(process.env.FORCE_COLOR) || (stream.isTTY && process.env.TERM !== 'dumb'));

/** For standard output. Off a terminal it adds nothing. */
export const colour = createColors(wantsColour(process.stdout) === true);

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** On one line, so that a watching command gives a document for each line. */
export const printJson = (value: unknown): void => print([plain(JSON.stringify(value))]);

/** The same for a document with problems, in the bytes that a report has already made of them. */
export function printFindings<Document extends { diagnostics: Problem[] }>({ diagnostics, ...rest }: Document): void {
  const list = Buffer.from(listBytes(diagnostics));
  for (let at = 0; (at = list.indexOf(0x0a, at)) >= 0;) list[at] = 0x20;
  process.stdout.write(`${plain(JSON.stringify(rest)).slice(0, -1)},"diagnostics":`);
  process.stdout.write(list);
  process.stdout.write('}\n');
}

export function printError(message: string): void {
  process.stderr.write(`${createColors(wantsColour(process.stderr) === true).red('diptych:')} ${plain(message)}\n`);
}

/** Breaks plain text at spaces, to fit a terminal. Logs and pipes get whole lines, to search. */
export function wrapped(text: string, indent: number): string[] {
  const width = process.stdout.isTTY ? Math.max(30, Math.min(process.stdout.columns, 120) - indent) : Infinity;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && lines.at(-1)!.length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => ' '.repeat(indent) + line);
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
  process.exit();
});
