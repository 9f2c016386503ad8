import { resolve } from 'node:path';
import { allowedFoldersOf, resolveInside } from '../workspace/disk/bounds';
import { allowedPathsFor } from '../workspace/disk/preferences';
import { projectFolderOf } from '../workspace/disk/project-folder';
import { CannotRun, codeOf, describeFailure } from '../workspace/failure';
import { installedPath } from '../workspace/installation';
import { sampleProject } from '../workspace/studio/sample';
import { startServer } from '../workspace/studio/server';
import { createStudio } from '../workspace/studio/studio';
import { openApp } from './open-app';
import { openBrowser } from './open-browser';
import { print } from './print/terminal';

export interface StudioFlags {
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

  if (!flags.browser) {
    const switches = [...(out ? [`--out=${out}`] : []), ...allowed.map((path) => `--allow-path=${path}`)];
    const obstacle = await openApp(root ? [root, ...switches] : switches);
    if (!obstacle) return;
    console.error(`Serving the studio to a browser instead of opening a window, because ${obstacle}.`);
  }
  const url = await serve(root ?? allowedFoldersOf(sampleProject()).root, port, out, allowed);
  print([`The studio is at ${url}`, 'Press Ctrl+C to stop it.']);
  if (!root) console.log('This is the sample project. To open your own folder, run "diptych studio <folder>".');
  if (flags.open) openBrowser(url);
}

async function serve(root: string, port: number, out: string | undefined, allowed: string[]): Promise<string> {
  const { control, connect } = createStudio();
  const allowedPaths = allowedPathsFor(root, allowed);
  await control.open(root, { out: out ?? defaultOut(root), otherProjects: [], allowedPaths });
  try {
    return await startServer({ port, pages: installedPath('dist/renderer'), connect });
  } catch (error) {
    await control.close();
    const reason = codeOf(error) === 'EADDRINUSE' ? 'another program is using it' : describeFailure(error);
    throw new CannotRun(`Cannot serve on port ${port}: ${reason}.`);
  }
}

function defaultOut(root: string): string {
  const out = resolveInside(allowedFoldersOf(root), 'diptych-out');
  if (!out) throw new CannotRun('diptych-out leads out of the project. Name a folder with --out.');
  return out;
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new CannotRun('--port takes a number from 0 to 65535.');
  return Number(text);
}
