import type { FixApi } from '#core/contract/fixes';
import { isModelPath } from '#core/files/paths';
import { textOf } from '#core/files/text';
import type { HeldFixes } from '../convert/tasks';
import { CannotRun } from '../failure';
import { applyFixes, undoFixes, undoableFixes } from '../fix/apply';
import { leavingAlone, planProjectFixes, planProjectKey, summariseFixes } from '../fix/plan';
import { makePreview } from '../project/previews';
import { nextMoment } from '../project/snapshot';
import type { Session } from './session';

export function fixApi(session: Session): FixApi {
  let plans = 0;
  let latest: { id: number; fixes: HeldFixes } | undefined;
  session.onOpen(() => () => {
    plans++;
    latest = undefined;
  });

  function planned(id: number): HeldFixes {
    if (latest?.id !== id) throw new CannotRun('These fixes are out of date. Look at the list again.');
    return latest.fixes;
  }

  return {
    async planFixes(requests) {
      const id = ++plans;
      const project = session.project();
      // The watcher may not have told of the latest save yet.
      project.refresh();
      const fixes = await planProjectFixes(project, requests, true);
      if (id === plans) latest = { id, fixes };
      return { id, ...summariseFixes(fixes) };
    },
    async getFixPreview(id, file, options) {
      const task = session.project().taskFor(file, options?.bake);
      if (!task) return undefined;
      // Effects are small, and other models are of no use to this one.
      const bearing = planned(id).files.filter((edited) => edited.file === file || !isModelPath(edited.file));
      const overlay = new Map([
        ...task.source.overlay,
        ...bearing.map((edited) => [edited.file, textOf(edited.after)] as const),
      ]);
      return makePreview(
        { ...task, source: { ...task.source, overlay, moment: nextMoment() } },
        () => latest?.id === id,
      );
    },
    async applyFixes(id) {
      const project = session.project();
      const fixes = leavingAlone(planned(id), (file) =>
        project.hasUnsaved(file) ? 'It has been edited since it was read.' : undefined,
      );
      latest = undefined;
      return applyFixes(project.bounds, fixes).finally(() => project.refresh());
    },
    async changeParticleKey(change) {
      const project = session.project();
      if (!project.taskFor(change.model)) throw new CannotRun(`${change.model} is not a model of this project.`);
      const planned = await planProjectKey(project, change);
      const [left] = (await applyFixes(project.bounds, planned).finally(() => project.refresh())).skipped;
      if (left) throw new CannotRun(`${left.file} was not changed. ${left.reason}`);
    },
    async undoFixes() {
      const project = session.project();
      return undoFixes(project.bounds).finally(() => project.refresh());
    },
    getUndoableFixes: async () => (session.current && (await undoableFixes(session.current.bounds))?.edited) ?? [],
  };
}
