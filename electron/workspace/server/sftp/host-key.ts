import type { ServerHostKeyAlgorithm } from 'ssh2';
import { CannotRun } from '../../failure';
import { AnswerNeeded } from './access';
import { type KnownKey, acceptKey, fingerprintOf, keyTypeOf } from './known-hosts';

const ALGORITHMS: ServerHostKeyAlgorithm[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'rsa-sha2-512',
  'rsa-sha2-256',
  'ssh-rsa',
];

/** A host has a key of each type, and shows the first that is asked for. So the known types come first. */
export function hostKeyAlgorithms(known: KnownKey[]): ServerHostKeyAlgorithm[] {
  const isKnown = (algorithm: string): boolean =>
    known.some(({ type, isRevoked }) => !isRevoked && type === algorithm.replace(/^rsa-.*/, 'ssh-rsa'));
  return [...ALGORITHMS.filter(isKnown), ...ALGORITHMS.filter((algorithm) => !isKnown(algorithm))];
}

/** Throws `CannotRun` unless the user trusts this key for this host. `expected` cannot overrule a known key. */
export function checkHostKey(host: string, key: Buffer, known: KnownKey[], expected?: string): void {
  const fingerprint = fingerprintOf(key);
  const same = known.filter((other) => other.fingerprint === fingerprint);
  const revoked = same.find(({ isRevoked }) => isRevoked);
  if (revoked) throw new CannotRun(`The key of ${host}, ${fingerprint}, is revoked at ${lineOf(revoked)}.`);

  const earlier = known.find(({ isRevoked }) => !isRevoked);
  if (earlier && same.length === 0)
    throw new CannotRun(
      `The key of ${host} has changed to ${fingerprint}. Someone may be posing as the server, so nothing was sent. ` +
        `If its owner confirms the new key, remove the old one at ${lineOf(earlier)}.`,
    );
  if (expected !== undefined && expected.trim().replace(/^(SHA256:)?(.*?)=*$/i, 'SHA256:$2') !== fingerprint)
    throw new CannotRun(`The ${keyTypeOf(key)} key of ${host} is ${fingerprint}, which is not the one expected.`);
  if (same.length > 0) return;
  if (expected === undefined) throw new AnswerNeeded({ kind: 'hostKey', of: host, type: keyTypeOf(key), fingerprint });
  try {
    acceptKey(host, key);
  } catch {
    // A build machine's home may be read-only. The key is right, and will be asked about again.
  }
}

const lineOf = ({ file, line }: KnownKey): string => `line ${line} of ${file}`;
