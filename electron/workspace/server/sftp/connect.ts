// This brings in the SSH library, so it is imported only when an address is opened.
import ssh2, { type AuthHandlerMiddleware } from 'ssh2';
import type { Disk } from '#core/files/disk';
import { CannotRun, codeOf, describeFailure } from '../../failure';
import type { SftpAccess } from './access';
import { type SftpAddress, accountName, hostName } from './address';
import { checkHostKey, hostKeyAlgorithms } from './host-key';
import { knownKeysOf } from './known-hosts';
import { SftpSession } from './session';
import { sftpDisk } from './sftp-disk';
import { SignIn } from './sign-in';

const PATIENCE_MS = 30_000;
/** Routers drop a connection that says nothing. */
const KEEPALIVE_MS = 20_000;

const NETWORK_REASONS = new Map([
  ['ECONNREFUSED', 'nothing answers on that port'],
  ['ECONNRESET', 'it hung up'],
  ['EPIPE', 'it hung up'],
  ['ENOTFOUND', 'no host has that name'],
  ['EAI_AGAIN', 'its name cannot be looked up just now'],
  ['EHOSTUNREACH', 'it cannot be reached'],
  ['ENETUNREACH', 'it cannot be reached'],
]);

export interface SftpConnection {
  disk: Disk;
  /** Once it is, every call fails. */
  isLost(): boolean;
  close(): Promise<void>;
}

/** `patience` is how long the host may stay silent, in milliseconds. Throws `CannotRun`, which may be `AnswerNeeded`. */
export async function connectSftp(
  address: SftpAddress,
  access: SftpAccess = {},
  patience = PATIENCE_MS,
): Promise<SftpConnection> {
  const session = await openSession(address, access, patience);
  // The root may be a link. If it is missing, the caller finds that out.
  const root = await session.ask<string>((sftp, done) => sftp.realpath(address.path, done)).catch(() => address.path);
  return { disk: sftpDisk(session, root), isLost: () => session.isLost, close: async () => session.close() };
}

function openSession(address: SftpAddress, access: SftpAccess, patience: number): Promise<SftpSession> {
  const { signal } = access;
  signal?.throwIfAborted();
  const host = hostName(address);
  const known = knownKeysOf(host);
  const signIn = new SignIn(address, access);
  const client = new ssh2.Client();

  return new Promise((resolve, reject) => {
    let isSettled = false;
    function settle(outcome: SftpSession | Error): void {
      if (isSettled) return;
      isSettled = true;
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      if (outcome instanceof SftpSession) return resolve(outcome);
      reject(outcome);
      client.destroy();
    }
    const fail = (reason: string): void =>
      settle(new CannotRun(`Cannot connect to ${accountName(address)}: ${reason}.`));
    const cancel = (): void => settle(signal!.reason as Error);
    const timer = setTimeout(fail, patience, 'it does not answer. Check that this is its port for SFTP');
    signal?.addEventListener('abort', cancel);

    client.on('error', (error) => {
      // The next way of signing in follows an agent that fails.
      if (error.level === 'agent') return;
      if (error.level === 'client-authentication' || /too many authentication/i.test(error.message))
        settle(signIn.refusal());
      else if (/before handshake/.test(error.message)) fail('it hung up');
      else fail(NETWORK_REASONS.get(codeOf(error)) ?? describeFailure(error));
    });
    client.on('close', () => fail('it hung up'));
    client.on('change password', () => fail('the password has expired'));
    client.on('ready', () =>
      client.sftp((error, sftp) =>
        error ? fail('it offers no SFTP') : settle(new SftpSession(client, sftp, patience)),
      ),
    );
    client.connect({
      host: address.host,
      port: address.port,
      username: address.user,
      readyTimeout: 0,
      keepaliveInterval: KEEPALIVE_MS,
      // The session judges silence. On a slow line, a keepalive waits behind the files.
      keepaliveCountMax: Infinity,
      algorithms: { serverHostKey: hostKeyAlgorithms(known) },
      authHandler: ((allowed) => signIn.next(allowed)) as AuthHandlerMiddleware,
      hostVerifier(key: Buffer) {
        try {
          checkHostKey(host, key, known, access.hostKey);
          // A long connection exchanges keys again.
          known.splice(0, Infinity, ...knownKeysOf(host));
          return true;
        } catch (error) {
          settle(error as Error);
          return false;
        }
      },
    });
    client.setNoDelay(true);
  });
}
