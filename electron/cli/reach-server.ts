import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { SignInQuestion } from '#core/contract/sign-in';
import { plain } from '#core/files/text';
import { CannotRun } from '../workspace/failure';
import { type OpenServer, openServer } from '../workspace/server/open';
import { AnswerNeeded, type SftpAccess } from '../workspace/server/sftp/access';

export interface AccessFlags {
  hostKey?: string;
  identity?: string;
}

const VARIABLES = { password: 'DIPTYCH_SFTP_PASSWORD', passphrase: 'DIPTYCH_SFTP_PASSPHRASE' };
const TRIES = 3;

/** A command that connects again does not ask again. */
const answers = new WeakMap<AccessFlags, SftpAccess>();

/** Secrets come from the environment, since anyone on the machine can read a command's arguments. */
export function accessOf({ hostKey, identity }: AccessFlags): SftpAccess {
  const [password, passphrase] = [VARIABLES.password, VARIABLES.passphrase].map(
    (name) => process.env[name] || undefined,
  );
  return { hostKey, identity, password, passphrase };
}

/** Opens the server of `--server`. On a terminal, it asks for what signing in lacks. Throws `CannotRun`. */
export async function reachServer(where: string, flags: AccessFlags): Promise<OpenServer> {
  const access = answers.get(flags) ?? accessOf(flags);
  answers.set(flags, access);
  for (let tries = 0; ;) {
    try {
      return await openServer(where, access);
    } catch (error) {
      if (!(error instanceof AnswerNeeded)) throw error;
      const { question, message } = error;
      if (!process.stdin.isTTY || !process.stderr.isTTY) throw new CannotRun(`${message} ${adviceFor(question)}`);
      if (question.kind !== 'hostKey' && ++tries > TRIES) throw error;
      process.stderr.write(`${plain(message)}\n`);
      access[question.kind] = await answerTo(question);
    }
  }
}

function adviceFor(question: SignInQuestion): string {
  if (question.kind !== 'hostKey') return `Set ${VARIABLES[question.kind]}, or run this in a terminal.`;
  return `If that is your server’s, add --host-key ${question.fingerprint}`;
}

async function answerTo(question: SignInQuestion): Promise<string> {
  if (question.kind !== 'hostKey') return ask(question.kind === 'password' ? 'Password: ' : 'Passphrase: ', true);
  const answer = (await ask('Is that your server’s? Type yes to accept it: ')).trim();
  if (!/^y(es)?$/i.test(answer)) throw new CannotRun(`The key of ${question.of} was not accepted.`);
  return question.fingerprint;
}

async function ask(prompt: string, isSecret = false): Promise<string> {
  const output = isSecret ? new Writable({ write: (_typed, _encoding, done) => done() }) : process.stderr;
  // It turns the terminal's echo off, so it comes before the prompt.
  const lines = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  if (isSecret) process.stderr.write(prompt);
  try {
    return await new Promise((resolve, reject) => {
      lines.on('close', () => reject(new CannotRun('Signing in was cancelled.')));
      lines.question(prompt).then(resolve, () => undefined);
    });
  } finally {
    lines.close();
    if (isSecret) process.stderr.write('\n');
  }
}
