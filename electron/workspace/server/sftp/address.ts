import { CannotRun } from '../../failure';

export interface SftpAddress {
  user: string;
  /** In lower case, and without the brackets of an IPv6 address. */
  host: string;
  port: number;
  /** Relative if it starts from the folder that the user signs in to. */
  path: string;
}

const FORM = 'sftp://user@host[:port]/path';

/** Any scheme counts, so that a mistaken address is refused and not shown as the name of a folder. */
export const isAddress = (where: string): boolean => /^\s*(\w{2,}:\/\/|sftp:)/i.test(where);

/** Throws `CannotRun`, which never quotes the text: it may hold a password. */
export function parseAddress(text: string): SftpAddress {
  const [, authority, path = ''] = /^sftp:\/\/([^/]*)(\/.*)?$/i.exec(text.trim()) ?? [];
  if (authority === undefined) throw new CannotRun(`A server is a folder, or an address such as ${FORM}.`);
  const [, user, host, port = '22'] = /^(.+)@(\[[\da-f:.]+\]|[\p{L}\d_.-]+)(?::(\d+))?$/iu.exec(authority) ?? [];
  if (user?.includes(':'))
    throw new CannotRun('Leave the password out of the address, where others could read it. Diptych asks for it.');
  if (!user || !host || Number(port) < 1 || Number(port) > 65_535)
    throw new CannotRun(`Write the server’s address as ${FORM}, with a user and without a password.`);
  return {
    user: unescaped(user),
    host: host.replace(/^\[|\]$/g, '').toLowerCase(),
    port: Number(port),
    path: unescaped(path).replace(/^\/~(\/|$)/, '') || '.',
  };
}

/** As `known_hosts` spells it. */
export const hostName = ({ host, port }: SftpAddress): string => (port === 22 ? host : `[${host}]:${port}`);

/** Whom a password is for. */
export const accountName = ({ user, host, port }: SftpAddress): string =>
  `${user}@${host.includes(':') ? `[${host}]` : host}${port === 22 ? '' : `:${port}`}`;

/** A percent sign that starts no escape stands for itself. */
const unescaped = (text: string): string =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
