import { randomUUID } from 'node:crypto';
import type { NewFileApi } from '#core/contract/new-files';
import { planNewFile } from '#core/create/plan';
import type { NewFilePlan, NewFileRequest } from '#core/create/request';
import { TypeRegistry } from '#core/data/types/registry';
import { FileSet } from '#core/references/file-set';
import { nodeCodecs } from '../codecs';
import { boundedDisk } from '../disk/local-disk';
import { applyPlan } from '../plans/apply';
import { heldContent } from '../plans/versions';
import { checkNewPlace } from '../rename/places';
import { uninterrupted } from '../uninterrupted';
import { typeSources } from './documents';
import type { Session } from './session';

export function newFileApi(session: Session): NewFileApi {
  function plan(request: NewFileRequest): NewFilePlan {
    const project = session.project();
    // The watcher may not have told of the latest save yet.
    project.refresh();
    const { models, otherFiles, settings, name } = project.state();
    const planned = planNewFile(request, {
      files: new FileSet([...models.map(({ file }) => file), ...otherFiles], project.files),
      registry: new TypeRegistry(typeSources(project)),
      codecs: nodeCodecs,
      packId: settings.packId || name,
      newId: randomUUID,
    });
    for (const { path } of planned.files) checkNewPlace(project.bounds, path);
    return planned;
  }

  return {
    async planNewFile(request) {
      const { name, files } = plan(request);
      return { name, files: files.map(({ path }) => path) };
    },
    async createFile(request) {
      const project = session.project();
      const { files } = plan(request);
      // The file itself comes last, so that it never lacks what comes with it.
      const writes = files.map(({ path, bytes }) => ({ path, after: heldContent(bytes) })).reverse();
      await uninterrupted(() => applyPlan(boundedDisk(project.bounds), writes));
      project.refresh();
      return files[0]!.path;
    },
  };
}
