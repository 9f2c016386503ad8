import { resolve } from 'node:path';
import { allowedFoldersOf, resolveInside } from '../workspace/disk/bounds';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { projectFolderOf } from '../workspace/disk/project-folder';
import { DEFAULT_OUT } from '../workspace/disk/skipped';
import { CannotRun, codeOf, describeFailure } from '../workspace/failure';
import { installedPath } from '../workspace/installation';
import type { ServerChoice } from '../workspace/installs/server-link';
import { openServer } from '../workspace/server/open';
import { isAddress, parseAddress } from '../workspace/server/sftp/address';
import { sampleProject } from '../workspace/studio/sample';
import { startServer } from '../workspace/studio/server';
import type { Choices } from '../workspace/studio/session';
import { createStudio } from '../workspace/studio/studio';
import { openApp } from './open-app';
import { openBrowser } from './open-browser';
import { print } from './print/terminal';
import { type AccessFlags, accessOf } from './reach-server';

export interface StudioFlags extends AccessFlags {
  server?: string;
  browser?: boolean;
  out?: string;
  port?: string;
  open: boolean;
  allowPath?: string[];
}

/** Opens the desktop app, or serves browser mode if asked to or if the app cannot be opened. */
export async function studio(project: string | undefined, flags: StudioFlags): Promise<void> {
  const root = project === undefined ? undefined : allowedFoldersOf(projectFolderOf(project)).root;
  const port = portOf(flags.port ?? '0');
  const out = flags.out && resolve(flags.out);
  const allowed = (flags.allowPath ?? []).map((path) => resolve(path));
  const server = await serverOf(flags);

  if (!flags.browser) {
    const named = { out, server: server?.where, identity: server?.identity, 'host-key': server?.hostKey };
    const switches = [
      ...Object.entries(named).flatMap(([name, value]) => (value ? `--${name}=${value}` : [])),
      ...allowed.map((path) => `--allow-path=${path}`),
    ];
    const obstacle = await openApp(root ? [root, ...switches] : switches);
    if (!obstacle) return;
    console.error(`Serving the studio to a browser instead of opening a window, because ${obstacle}.`);
  }
  const url = await serve(root ?? allowedFoldersOf(sampleProject()).root, port, { out, allowedPaths: allowed, server });
  print([`The studio is at ${url}`, 'Press Ctrl+C to stop it.']);
  if (!root) console.log('This is the sample project. To open your own folder, run "diptych studio <folder>".');
  if (flags.open) openBrowser(url);
}

async function serve(root: string, port: number, given: Omit<Choices, 'otherProjects'>): Promise<string> {
  const { control, connect } = createStudio();
  const allowedPaths = allowedPathsFor(root, given.allowedPaths);
  await control.open(root, { ...given, out: given.out ?? defaultOut(root), otherProjects: [], allowedPaths });
  try {
    return await startServer({ port, pages: installedPath('dist/renderer'), connect });
  } catch (error) {
    await control.close();
    const reason = codeOf(error) === 'EADDRINUSE' ? 'another program is using it' : describeFailure(error);
    throw new CannotRun(`Cannot serve on port ${port}: ${reason}.`);
  }
}

/** It connects to nothing: the Server panel does that, and asks for what signing in lacks. */
async function serverOf(flags: StudioFlags): Promise<ServerChoice | undefined> {
  const { server, identity } = flags;
  if (server === undefined) return undefined;
  if (isAddress(server)) {
    parseAddress(server);
    return { ...accessOf(flags), where: server.trim(), identity: identity && resolve(identity) };
  }
  await (await openServer(server)).close();
  return { where: resolve(server) };
}

function defaultOut(root: string): string {
  const out = resolveInside(allowedFoldersOf(root), DEFAULT_OUT);
  if (!out) throw new CannotRun(`${DEFAULT_OUT} leads out of the project. Name a folder with --out.`);
  return out;
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new CannotRun('--port takes a number from 0 to 65535.');
  return Number(text);
}
