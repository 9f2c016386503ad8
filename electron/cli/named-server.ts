import type { ServerReading } from '#core/server-folder/reading';

export interface NamedServerFlags {
  server?: string;
}

/** Reads the server that `--server` names, if any, and lets go of it. Throws `CannotRun`. */
export async function readNamedServer({ server }: NamedServerFlags): Promise<ServerReading | undefined> {
  if (server === undefined) return undefined;
  const [{ openServer, withServer }, { readServer }] = await Promise.all([
    import('../workspace/server/open'),
    import('../workspace/server-files/read'),
  ]);
  return withServer(openServer(server), readServer);
}
