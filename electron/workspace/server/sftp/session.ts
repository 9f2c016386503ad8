import type { Client, SFTPWrapper } from 'ssh2';
import { codeOf } from '../../failure';

/** SFTP's few statuses, by the system's names. Most failures are just 4, "failure". */
const STATUS_NAMES = new Map([
  ['2', 'ENOENT'],
  ['3', 'EACCES'],
  ['8', 'ENOSYS'],
  ['11', 'EEXIST'],
  ['14', 'ENOSPC'],
  ['15', 'EDQUOT'],
]);
/** Silence is counted in looks, not by the clock, so that a busy or sleeping machine does not blame the server. */
const LOOKS = 10;

type Done<Answer> = (error?: Error | null, answer?: Answer) => void;

export const failureOf = (code: string, message = code): Error => Object.assign(new Error(message), { code });

/** Requests as promises, all of which fail once the connection is lost or stalls. */
export class SftpSession {
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly watch: NodeJS.Timeout;
  private silentLooks = 0;
  private loss?: Error;

  constructor(
    private readonly client: Client,
    private readonly sftp: SFTPWrapper,
    patience: number,
  ) {
    const lost = (): void => this.lose('the connection to the server was lost');
    client.on('error', lost).on('end', lost).on('close', lost);
    sftp.on('error', lost).on('end', lost).on('close', lost);
    this.watch = setInterval(() => {
      if (this.waiting.size > 0 && ++this.silentLooks > LOOKS) this.lose('the server has stopped answering');
    }, patience / LOOKS).unref();
  }

  get isLost(): boolean {
    return this.loss !== undefined;
  }

  /** Whether the host has one of OpenSSH's additions to the protocol. The library has no public way to ask. */
  offers(extension: 'posix-rename' | 'hardlink' | 'fsync'): boolean {
    return (
      (this.sftp as unknown as { _extensions: Record<string, string> })._extensions[`${extension}@openssh.com`] === '1'
    );
  }

  ask<Answer = void>(send: (sftp: SFTPWrapper, done: Done<Answer>) => void): Promise<Answer> {
    if (this.loss) return Promise.reject(this.loss);
    return new Promise((resolve, reject) => {
      send(this.sftp, (error, answer) => {
        this.silentLooks = 0;
        // The library fails what is under way with errors of its own, which have no status.
        if (error && !('code' in error)) return this.lose('the connection to the server was lost');
        this.waiting.delete(reject);
        if (!error) return resolve(answer as Answer);
        reject(failureOf(STATUS_NAMES.get(codeOf(error)) ?? 'EIO', `the server answered "${error.message}"`));
      });
      this.waiting.add(reject);
    });
  }

  close(): void {
    this.lose('the connection to the server is closed');
  }

  private lose(reason: string): void {
    if (this.loss) return;
    this.loss = failureOf('ENOTCONN', reason);
    clearInterval(this.watch);
    for (const reject of this.waiting) reject(this.loss);
    this.waiting.clear();
    this.client.destroy();
  }
}
