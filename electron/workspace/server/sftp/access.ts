// Nobody is asked anything while connected, since a host hangs up on a slow answer. A connection fails with its
// question, and the caller tries again with the answer.
import type { SignInQuestion } from '#core/contract/sign-in';
import { CannotRun } from '../../failure';

/** What gets a user into a server that is reached by SFTP. */
export interface SftpAccess {
  /** The fingerprint that the host's key must have. An unknown key that has it is accepted, and remembered. */
  hostKey?: string;
  /** The only key to offer. Without it, the agent's keys and those in `~/.ssh` are offered. */
  identity?: string;
  password?: string;
  passphrase?: string;
  /** Gives up connecting. */
  signal?: AbortSignal;
}

export class AnswerNeeded extends CannotRun {
  constructor(readonly question: SignInQuestion) {
    super(reasonFor(question));
  }
}

function reasonFor(question: SignInQuestion): string {
  if (question.kind === 'hostKey')
    return `${question.of} is not known yet. Its ${question.type} key has the fingerprint ${question.fingerprint}.`;
  const { kind, of, wasWrong } = question;
  return wasWrong ? `The ${kind} for ${of} is wrong.` : `${of} needs a ${kind}.`;
}
