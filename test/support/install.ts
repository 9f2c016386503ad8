// A project and a server's folder beside it, with installs run in this process.
import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { localDisk } from '#electron/workspace/disk/local-disk';
import { rollBack } from '#electron/workspace/server/history';
import { installProject, openForServer, previewInstall } from '#electron/workspace/server/install';
import { put, readZip } from './cli';
import { cubeOf, modelOf } from './models';
import { projectForTest } from './studio-client';

export const MODELS = 'plugins/FreeMinecraftModels/models/';
export const PACK = 'plugins/ResourcePackManager/mixer/diptych.zip';
export const ORDER = 'plugins/ResourcePackManager/config.yml';
export const BARE_SERVER = {
  'server.properties': 'motd=A server\n',
  [ORDER]: 'priorityOrder:\n- FreeMinecraftModels\n',
};

/** The same text for the same height. */
export const modelText = (height = 4) =>
  (texts[height] ??= JSON.stringify(modelOf({ elements: [cubeOf('box', { to: [4, height, 4] })] })));
const texts = {};

export const inModels = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [MODELS + path, text]));

/** `far` hides that it is on this machine, as SFTP would. */
export function serverForTest(project, files = {}, { base = BARE_SERVER, far = false } = {}) {
  const root = join(project.home, 'server');
  const write = (more) => Object.entries(more).forEach(([path, content]) => put(join(root, path), content));
  write({ ...base, ...files });
  function tree() {
    const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = entries.map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
    const shown = paths.filter((path) => !path.startsWith('.diptych/')).sort();
    return Object.fromEntries(shown.map((path) => [path, readFileSync(join(root, path), 'latin1')]));
  }
  const models = () =>
    Object.fromEntries(
      Object.entries(tree()).flatMap(([path, text]) =>
        path.startsWith(MODELS) ? [[path.slice(MODELS.length), text]] : [],
      ),
    );
  const packedIds = (pack = PACK) =>
    [...new Set(readZip(root, pack).paths.flatMap((path) => /\/items\/([^/]+)\//.exec(path)?.[1] ?? []))].sort();
  return {
    disk: localDisk(root),
    name: root,
    localRoot: far ? undefined : root,
    close: () => Promise.resolve(),
    root,
    write,
    tree,
    models,
    packedIds,
  };
}

export async function openedFor(server, project, options = {}) {
  vi.stubEnv('DIPTYCH_CACHE', project.env.DIPTYCH_CACHE);
  vi.stubEnv('DIPTYCH_CONFIG', project.env.DIPTYCH_CONFIG);
  const live = await openForServer(server, project.root, options);
  onTestFinished(() => {
    live.close();
    vi.unstubAllEnvs();
  });
  await live.settled();
  return live;
}

export function installing(projectFiles, serverFiles = {}, kind = {}) {
  const project = projectForTest(projectFiles);
  const server = serverForTest(project, serverFiles, kind);
  const through =
    (run) =>
    async ({ overrides, from = project, ...options } = {}) =>
      run(server, await openedFor(server, from, { overrides }), options);
  return {
    project,
    server,
    install: through(installProject),
    preview: through(previewInstall),
    rollBack: () => rollBack(server),
  };
}
