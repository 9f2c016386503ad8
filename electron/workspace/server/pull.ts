import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folded, isModelPath } from '#core/files/paths';
import type { FileWrite } from '#core/files/plan';
import { ON_SERVER } from '#core/install/places';
import { isCompanionPath } from '#core/server/models-folder';
import { isInside, realPathOf } from '../disk/bounds';
import { localDisk } from '../disk/local-disk';
import { CannotRun, describeFailure } from '../failure';
import { isWritable } from '../output/names';
import { applyPlan } from '../plans/apply';
import { forEachAtOnce } from '../plans/run';
import { readServer } from '../server-files/read';
import { FILES_AT_ONCE, listTree, readingFrom } from './listing';
import type { OpenServer } from './open';
import type { InstallOptions } from './plan';

/** Files wait here until all have come. */
const DRAFTS = '.diptych-pull';
const LITTER = new Set([DRAFTS, '.ds_store', 'thumbs.db', 'desktop.ini']);

/** Paths are from the new project's root. */
export interface PullOutcome {
  added: string[];
  /** Links, and names that this system cannot hold. */
  skipped: string[];
}

/** Copies the server's models and companions into a new or empty folder. Throws `CannotRun`, or the signal's reason. */
export async function pullModels(
  server: OpenServer,
  project: string,
  { signal, onProgress }: Pick<InstallOptions, 'signal' | 'onProgress'> = {},
): Promise<PullOutcome> {
  const root = realPathOf(project);
  const { modelsFolder: folder } = await readingFrom('the plugins', readServer(server, { skipsModels: true }));
  const outcome: PullOutcome = { added: [], skipped: [] };
  for (const [onServer, { kind }] of await listTree(server.disk, folder, signal)) {
    const path = onServer.slice(folder.length + 1);
    if (kind === 'link') outcome.skipped.push(path);
    else if (kind === 'file' && (isModelPath(path) || isCompanionPath(path)))
      outcome[isWritable(path) ? 'added' : 'skipped'].push(path);
  }

  const disk = localDisk(root);
  const plan: FileWrite[] = [];
  async function fetch([index, path]: [number, string]): Promise<void> {
    const hash = createHash('sha1');
    let size = 0;
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of server.disk.read(`${folder}/${path}`)) {
        signal?.throwIfAborted();
        hash.update(chunk);
        size += chunk.length;
        yield chunk;
      }
    }
    const staged = `${DRAFTS}/${index}`;
    await disk.create(staged, measured()).catch((cause: unknown) => {
      signal?.throwIfAborted();
      throw new CannotRun(`Cannot copy ${path}: ${describeFailure(cause)}. Nothing was copied.`, { cause });
    });
    plan.push({ path, after: { sha1: hash.digest('hex'), size, staged } });
    onProgress?.({ phase: 'reading', fraction: plan.length / outcome.added.length });
  }

  prepare(server, folder, project, root);
  try {
    await forEachAtOnce([...outcome.added.entries()], FILES_AT_ONCE, fetch);
    await applyPlan(disk, plan, { signal });
  } finally {
    rmSync(join(root, DRAFTS), { recursive: true, force: true });
  }
  return outcome;
}

function prepare({ localRoot }: OpenServer, folder: string, project: string, root: string): void {
  try {
    const pluginFolders =
      localRoot === undefined ? [] : [folder, ON_SERVER.plugin].map((path) => realPathOf(join(localRoot, path)));
    if (pluginFolders.some((real) => isInside(real, root))) throw new Error('it lies in the plugin’s own folder');
    mkdirSync(root, { recursive: true });
    if (readdirSync(root).some((name) => !LITTER.has(folded(name)))) throw new Error('it is not empty');
    rmSync(join(root, DRAFTS), { recursive: true, force: true });
    mkdirSync(join(root, DRAFTS));
  } catch (cause) {
    throw new CannotRun(`Cannot pull into ${project}: ${describeFailure(cause)}. Name a new folder.`, { cause });
  }
}
