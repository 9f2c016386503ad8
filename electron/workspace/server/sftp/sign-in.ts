import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import ssh2, { type AnyAuthMethod, type ParsedKey } from 'ssh2';
import { CannotRun, describeFailure } from '../../failure';
import { AnswerNeeded, type SftpAccess } from './access';
import { type SftpAddress, accountName } from './address';

const USUAL_KEYS = ['id_ed25519', 'id_ecdsa', 'id_rsa'];
const WINDOWS_AGENT = '\\\\.\\pipe\\openssh-ssh-agent';

/** Offers a host each way of signing in, in turn. */
export class SignIn {
  private readonly attempts: AnyAuthMethod[];
  private allowed: string[] = [];
  private lockedKey?: string;

  /** Throws `CannotRun` if the key file that was named cannot be used. */
  constructor(
    private readonly address: SftpAddress,
    private readonly access: SftpAccess,
  ) {
    const username = address.user;
    // Before the keys, since an agent with many can use up the tries that a host allows.
    this.attempts = [{ type: 'none', username }, ...this.passwords(username), ...this.keys(username)];
  }

  /** `allowed` is what the host says that it takes, once it has said so. */
  next(allowed: string[] | null): AnyAuthMethod | false {
    this.allowed = allowed ?? this.allowed;
    const index = this.attempts.findIndex(
      ({ type }) => type === 'none' || this.allowed.includes(type === 'agent' ? 'publickey' : type),
    );
    return index >= 0 && this.attempts.splice(index, 1)[0]!;
  }

  /** Why the host let nobody in. */
  refusal(): CannotRun {
    const account = accountName(this.address);
    if (this.allowed.includes('password') || this.allowed.includes('keyboard-interactive'))
      return new AnswerNeeded({ kind: 'password', of: account, wasWrong: this.access.password !== undefined });
    if (this.lockedKey) return this.passphraseNeeded(this.lockedKey);
    const { identity } = this.access;
    const keys = identity ? `does not take the key ${identity}` : 'takes none of the keys in the agent or in ~/.ssh';
    return new CannotRun(`Cannot sign in as ${account}: it ${keys}, and no password.`);
  }

  private passwords(username: string): AnyAuthMethod[] {
    const { password } = this.access;
    if (password === undefined) return [];
    return [
      { type: 'password', username, password },
      {
        type: 'keyboard-interactive',
        username,
        prompt: (_name, _text, _language, prompts, answer) => answer(prompts.map(({ echo }) => (echo ? '' : password))),
      },
    ];
  }

  private keys(username: string): AnyAuthMethod[] {
    const { identity } = this.access;
    if (identity !== undefined) return [{ type: 'publickey', username, key: this.namedKey(identity) }];

    const agent = process.env.SSH_AUTH_SOCK || (process.platform === 'win32' ? WINDOWS_AGENT : undefined);
    const attempts: AnyAuthMethod[] = agent ? [{ type: 'agent', username, agent }] : [];
    for (const file of USUAL_KEYS.map((name) => join(homedir(), '.ssh', name)).filter(existsSync)) {
      const key = this.readKey(file);
      if (key === 'locked') this.lockedKey ??= file;
      else if (!(key instanceof Error)) attempts.push({ type: 'publickey', username, key });
    }
    return attempts;
  }

  private namedKey(file: string): ParsedKey {
    const key = this.readKey(file);
    if (key === 'locked') throw this.passphraseNeeded(file);
    if (key instanceof Error) throw new CannotRun(`Cannot use the key ${file}: ${describeFailure(key)}.`);
    return key;
  }

  private readKey(file: string): ParsedKey | 'locked' | Error {
    try {
      const key = ssh2.utils.parseKey(readFileSync(file), this.access.passphrase);
      if (!(key instanceof Error)) return key.isPrivateKey() ? key : new Error('it is the public half of a key');
      return /passphrase/i.test(key.message) ? 'locked' : new Error('it is not a private key in OpenSSH’s format');
    } catch (error) {
      return error as Error;
    }
  }

  private passphraseNeeded(file: string): AnswerNeeded {
    return new AnswerNeeded({ kind: 'passphrase', of: file, wasWrong: this.access.passphrase !== undefined });
  }
}
