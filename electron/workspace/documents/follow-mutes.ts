import { readDataText } from '#core/checks/data-files';
import { FileRefused } from '#core/files/refusal';
import { withMutesMoved } from '#core/settings/edit';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import type { Documents } from './documents';

/** Keeps a model's mutes with it when another program moves it. Gives the function that stops this. */
export function followMutes(project: LiveProject, documents: Documents): () => void {
  function move(moves: { from: string; to: string }[]): void {
    try {
      const text = readDataText(project.files, SETTINGS_FILE) ?? '';
      // Saving would take along what the user is still typing.
      if (project.hasUnsaved(SETTINGS_FILE) || withMutesMoved(text, moves) === text) return;
      documents.editSettings((now) => withMutesMoved(now, moves));
    } catch (error) {
      // The mute is then listed among the problems.
      if (!(error instanceof CannotRun || error instanceof FileRefused)) throw error;
    }
  }
  // Not while the project is still telling of this change, since the save is another.
  return project.onChange(({ renamedModels }) => renamedModels && queueMicrotask(() => move(renamedModels)));
}
