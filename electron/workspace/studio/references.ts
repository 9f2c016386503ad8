import { isDeepStrictEqual } from 'node:util';
import type { ReferenceApi } from '#core/contract/references';
import type { ReferenceGraph } from '#core/references/graph';
import type { KnownKeys } from '#core/references/model-keys';
import type { RenamePlan } from '#core/references/rename';
import type { ServerReading } from '#core/server-folder/reading';
import { CannotRun } from '../failure';
import { applyRename } from '../rename/apply';
import { planOnDisk, readReferences } from '../rename/plan';
import type { Session } from './session';

export function referenceApi(session: Session): ReferenceApi {
  const knownKeys: KnownKeys = new Map();
  let graph: ReferenceGraph | undefined;
  let server: ServerReading | undefined;
  function forget(): void {
    if (graph) session.emit('referencesChanged');
    graph = undefined;
  }

  session.onOpen((project) => {
    graph = undefined;
    knownKeys.clear();
    return project.onFilesChanged((paths) => {
      for (const path of paths) knownKeys.delete(path);
      // Typing changes nothing on disk.
      if (paths.every((path) => project.hasUnsaved(path))) return;
      forget();
    });
  });
  session.onOpen((project) => project.onBuildOutdated(() => project.server !== server && forget()));

  function currentGraph(): ReferenceGraph {
    server = session.project().server;
    return (graph ??= readReferences(session.project().bounds, knownKeys, server));
  }

  function plan(from: string, to: string): RenamePlan {
    const project = session.project();
    // The watcher may not have told of the latest save yet.
    project.refresh();
    const planned = planOnDisk(project.bounds, currentGraph(), from, to);
    const { moved, edited } = planned.summary;
    const unsaved = [...moved.map((move) => move.from), ...edited].find((file) => project.hasUnsaved(file));
    if (unsaved !== undefined)
      throw new CannotRun(`${unsaved} has edits that are not saved. Save or discard them first.`);
    return planned;
  }

  return {
    getReferences: async (file) => currentGraph().around(file),
    planRename: async (from, to) => plan(from, to).summary,
    async applyRename(shown) {
      const [asked] = shown.moved;
      const planned = asked && plan(asked.from, asked.to);
      if (!planned || !isDeepStrictEqual(planned.summary, shown)) {
        throw new CannotRun('The project has changed meanwhile. Look at the list again.');
      }
      await applyRename(session.project().bounds, planned);
      session.project().refresh();
    },
  };
}
