import type { PackContents } from '#core/project/contents';
import type { ServerReading } from '#core/server-folder/reading';
import type { LiveProject } from '../workspace/project/live-project';
import type { OpenServer } from '../workspace/server/open';
import type { AccessFlags } from './reach-server';

export interface NamedServerFlags extends AccessFlags {
  server?: string;
}

/** Reads the server that `--server` names, if any, and lets go of it. Throws `CannotRun`. */
export async function readNamedServer(flags: NamedServerFlags): Promise<ServerReading | undefined> {
  if (flags.server === undefined) return undefined;
  return visit(flags.server, flags, (await import('../workspace/server-files/read')).readServer);
}

/** Adds `server-out-of-date`, if the project has a server and it is. Throws `CannotRun`. */
export async function withOutOfDate(
  contents: PackContents,
  project: LiveProject,
  flags: NamedServerFlags,
): Promise<PackContents> {
  const where = flags.server ?? project.server?.localRoot;
  if (where === undefined) return contents;
  const { outOfDateOn } = await import('../workspace/server/install');
  return {
    ...contents,
    problems: [...contents.problems, ...(await visit(where, flags, (server) => outOfDateOn(server, project)))],
  };
}

/** A command without a server never loads this code. */
async function visit<Result>(
  where: string,
  flags: AccessFlags,
  work: (server: OpenServer) => Promise<Result>,
): Promise<Result> {
  const [{ withServer }, { reachServer }] = await Promise.all([
    import('../workspace/server/open'),
    import('./reach-server'),
  ]);
  return withServer(reachServer(where, flags), work);
}
