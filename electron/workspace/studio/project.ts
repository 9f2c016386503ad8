import type { ProjectApi } from '#core/contract/project';
import { previewEffect } from '#core/convert/lone-effect';
import { extensionOf } from '#core/files/paths';
import { nodeCodecs } from '../codecs';
import { inWorker } from '../convert/workers';
import { makePreview } from '../project/previews';
import { outlookOn } from '../project/upgrade';
import type { Session } from './session';

export function projectApi(session: Session): ProjectApi {
  session.onOpen((project) => project.onChange((change) => session.emit('projectChanged', change)));
  session.onOpen((project) => project.onFilesChanged((paths) => session.emit('filesChanged', paths)));
  return {
    getProject: async () => session.current?.state(),
    getPreview: async (file, options) => session.current?.preview(file, options),
    async getThumbnailPreview(file) {
      const project = session.current;
      const task = project?.taskFor(file);
      return task && makePreview(task, () => session.current === project);
    },
    async getUnbakedPackBytes(file) {
      const project = session.current;
      const task = project?.taskFor(file, false);
      const model = task && (await inWorker('convert', task, { wanted: () => session.current === project }));
      return model?.summary && model.pack.length;
    },
    async getEffectPreview(file) {
      const project = session.project();
      return previewEffect(file, { files: project.files, codecs: nodeCodecs }, project.state().settings);
    },
    getUpgradeOutlook: async (version) => outlookOn(session.project(), version),
    getPicture: async (file) => (extensionOf(file) === 'png' ? session.current?.files.read(file)?.bytes : undefined),
  };
}
