import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { createColors } from 'picocolors';
import { plain } from '#core/files/text';
import type { Problem } from '#core/problems/problem';
import { listBytes } from '#core/project/report-file';
import { codeOf, describeFailure } from '../../workspace/failure';
import { STATUS } from '../status';

const wantsColour = (stream: NodeJS.WriteStream): boolean =>
  !process.env.NO_COLOR && (Boolean(process.env.FORCE_COLOR) || (stream.isTTY && process.env.TERM !== 'dumb'));

/** For standard output. Off a terminal it adds nothing. */
export const colour = createColors(wantsColour(process.stdout) === true);

/** Everything for standard output goes through here. If it cannot be written, the command ends. */
export function write(content: string | Uint8Array): void {
  if (process.stdout instanceof Socket) return void process.stdout.write(content);
  try {
    // Node's own stream to a file takes a write that was cut short for a whole one.
    writeFileSync(1, content);
  } catch (error) {
    outputFailed(error);
  }
}

export function print(lines: readonly string[]): void {
  write(lines.map((line) => `${line}\n`).join(''));
}

/** On one line, so that a watching command gives a document for each line. */
export const printJson = (value: unknown): void => print([plain(JSON.stringify(value))]);

/** The same for a document with problems, in the bytes that a report has already made of them. */
export function printFindings<Document extends { diagnostics: Problem[] }>({ diagnostics, ...rest }: Document): void {
  const list = Buffer.from(listBytes(diagnostics));
  for (let at = 0; (at = list.indexOf(0x0a, at)) >= 0;) list[at] = 0x20;
  write(`${plain(JSON.stringify(rest)).slice(0, -1)},"diagnostics":`);
  write(list);
  write('}\n');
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

function outputFailed(error: unknown): never {
  // A reader such as `head` may leave early.
  if (codeOf(error) === 'EPIPE') process.exit();
  printError(`Cannot write to standard output: ${describeFailure(error)}.`);
  process.exit(STATUS.couldNotRun);
}

process.stdout.on('error', outputFailed);
// There is nowhere left to say so, and the status still tells.
process.stderr.on('error', () => undefined);

/** Ends a command that could not run, with one line that says why. */
export function failWith(error: unknown): void {
  const message = describeFailure(error);
  if (process.argv.includes('--json')) printJson({ error: message });
  printError(message);
  process.exitCode = STATUS.couldNotRun;
}
