import { readDataText } from '#core/checks/data-files';
import type { DocumentApi } from '#core/contract/documents';
import { setValue } from '#core/data/sjson/edit';
import { type TypeSource, isTypePath } from '#core/data/types/type-file';
import { FileRefused } from '#core/files/refusal';
import { withMute, withoutMute } from '#core/settings/edit';
import { Documents } from '../documents/documents';
import { followMutes } from '../documents/follow-mutes';
import type { LiveProject } from '../project/live-project';
import type { Session } from './session';

export function documentApi(session: Session): DocumentApi {
  const all = new WeakMap<LiveProject, Documents>();
  const documents = (): Documents => all.get(session.project())!;

  session.onOpen((project) => {
    const opened = new Documents(project, (state) => session.emit('documentChanged', state));
    all.set(project, opened);
    const stopFollowing = followMutes(project, opened);
    const stopListening = project.onFilesChanged((paths) => {
      opened.follow(paths);
      if (paths.some(isTypePath)) session.emit('typesChanged');
    });
    return () => {
      stopFollowing();
      stopListening();
    };
  });

  return {
    openDocument: async (file) => documents().change(file, (document) => document.sync()),
    draftDocument: async ({ file, text, basis }) => documents().change(file, (document) => document.draft(text, basis)),
    saveDocument: async ({ file, text, basis }) => documents().change(file, (document) => document.save(text, basis)),
    undoDocument: async (file) => documents().change(file, (document) => document.undo()),
    redoDocument: async (file) => documents().change(file, (document) => document.redo()),
    resolveConflict: async (file, keep) => documents().change(file, (document) => document.resolve(keep)),
    changeSetting: async (path, value) => documents().editSettings((text) => setValue(text, path, value)),
    addMute: async (mute) => documents().editSettings((text) => withMute(text, mute)),
    removeMute: async (mute) => documents().editSettings((text) => withoutMute(text, mute)),
    getTypeSources: async () => typeSources(session.project()),
  };
}

export function typeSources(project: LiveProject): TypeSource[] {
  return project
    .state()
    .otherFiles.filter(isTypePath)
    .flatMap((file) => {
      try {
        return [{ file, text: readDataText(project.files, file) ?? '' }];
      } catch (error) {
        // It is among the project's problems already.
        if (error instanceof FileRefused) return [];
        throw error;
      }
    });
}
