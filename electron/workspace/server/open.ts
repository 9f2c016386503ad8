import type { Disk } from '#core/files/disk';
import { realPathOf } from '../disk/bounds';
import { localDisk } from '../disk/local-disk';
import { CannotRun, describeFailure } from '../failure';
import type { SftpAccess } from './sftp/access';
import { isAddress, parseAddress } from './sftp/address';

export interface OpenServer {
  /** At the server's root. */
  disk: Disk;
  /** Fit to show. */
  name: string;
  /** The root's real path, if it is on this machine. */
  localRoot?: string;
  /** Whether its connection has gone, so that it must be opened again. */
  isLost?(): boolean;
  close(): Promise<void>;
}

/** `where` is a folder or an SFTP address. Throws `CannotRun` if it cannot be reached, or is no server. */
export async function openServer(where: string, access?: SftpAccess): Promise<OpenServer> {
  // An unset variable in a script would otherwise stand for the current folder.
  if (where === '') throw new CannotRun('The server’s path is empty. Write . for the current folder.');
  const server = isAddress(where) ? await remoteServer(where, access) : localServer(where);
  try {
    await checkRoot(server);
    return server;
  } catch (cause) {
    await server.close();
    throw new CannotRun(`Cannot use ${server.name} as a server: ${describeFailure(cause)}.`, { cause });
  }
}

/** Opens a server for one piece of work. */
export async function withServer<Result>(
  opening: Promise<OpenServer>,
  work: (server: OpenServer) => Promise<Result>,
): Promise<Result> {
  const server = await opening;
  return work(server).finally(() => server.close());
}

function localServer(folder: string): OpenServer {
  const localRoot = realPathOf(folder);
  return { disk: localDisk(localRoot), name: folder, localRoot, close: () => Promise.resolve() };
}

async function remoteServer(where: string, access?: SftpAccess): Promise<OpenServer> {
  const address = parseAddress(where);
  const { connectSftp } = await import('./sftp/connect');
  return { ...(await connectSftp(address, access)), name: where.trim() };
}

async function checkRoot({ disk }: OpenServer): Promise<void> {
  const [root, properties, plugins] = await Promise.all(
    ['', 'server.properties', 'plugins'].map((path) => disk.stat(path)),
  );
  if (!root) throw new Error('it does not exist');
  if (!properties || !plugins || plugins.kind === 'file')
    throw new Error('a server’s root is the folder that holds server.properties and plugins');
}
