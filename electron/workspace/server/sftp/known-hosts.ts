// The keys that the user trusts: OpenSSH's own list, which is only read, and one in its format beside the preferences.
import { createHash, createHmac } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { textOf } from '#core/files/text';
import { configFolder } from '../../disk/preferences';
import { replaceFile } from '../../disk/replace-file';
import { CannotRun, describeFailure } from '../../failure';

export interface KnownKey {
  type: string;
  fingerprint: string;
  isRevoked: boolean;
  file: string;
  line: number;
}

const acceptedFile = (): string => join(configFolder(), 'known_hosts');

/** As `ssh-keygen -l` prints it. */
export const fingerprintOf = (key: Buffer): string =>
  `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;

/** A key starts with the name of its type. */
export const keyTypeOf = (key: Buffer): string => key.toString('latin1', 4, 4 + key.readUInt32BE(0));

export function knownKeysOf(host: string): KnownKey[] {
  return [join(homedir(), '.ssh', 'known_hosts'), acceptedFile()].flatMap((file) =>
    linesOf(file).flatMap((text, index) => {
      const key = keyFor(host, text);
      return key ? { ...key, file, line: index + 1 } : [];
    }),
  );
}

export function acceptKey(host: string, key: Buffer): void {
  const isLineOpen = Boolean(linesOf(acceptedFile()).at(-1));
  mkdirSync(configFolder(), { recursive: true });
  appendFileSync(acceptedFile(), `${isLineOpen ? '\n' : ''}${host} ${keyTypeOf(key)} ${key.toString('base64')}\n`);
}

export function forgetAcceptedKeys(host: string): void {
  const lines = linesOf(acceptedFile());
  const others = lines.filter((text) => !text.startsWith(`${host} `));
  if (others.length < lines.length) replaceFile(acceptedFile(), others.join('\n'));
}

function linesOf(file: string): string[] {
  try {
    return existsSync(file) ? textOf(readFileSync(file)).split('\n') : [];
  } catch (cause) {
    throw new CannotRun(`Cannot read the known hosts in ${file}: ${describeFailure(cause)}.`, { cause });
  }
}

function keyFor(host: string, line: string): Omit<KnownKey, 'file' | 'line'> | undefined {
  const [, marker, hosts, type, key] = /^\s*(?:(@\S+)\s+)?([^\s#@]\S*)\s+(\S+)\s+(\S+)/.exec(line) ?? [];
  // A certificate authority's key vouches for certificates, which are not asked for.
  if (!hosts || (marker && marker !== '@revoked') || !namesHost(hosts, host)) return undefined;
  return { type: type!, fingerprint: fingerprintOf(Buffer.from(key!, 'base64')), isRevoked: Boolean(marker) };
}

function namesHost(hosts: string, host: string): boolean {
  if (hosts.startsWith('|1|')) {
    const [salt = '', hash] = hosts.slice(3).split('|');
    return createHmac('sha1', Buffer.from(salt, 'base64')).update(host).digest('base64') === hash;
  }
  const matching = hosts.split(',').filter((pattern) => wildcard(pattern.replace(/^!/, '')).test(host));
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith('!'));
}

function wildcard(pattern: string): RegExp {
  const literal = pattern.replace(/[^\w*?]/g, '\\$&');
  return new RegExp(`^${literal.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'i');
}
