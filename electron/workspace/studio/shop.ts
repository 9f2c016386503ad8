import type { ShopApi } from '#core/contract/shop';
import { isIncluded } from '#core/settings/include';
import type { Settings } from '#core/settings/settings';
import { CannotRun } from '../failure';
import { PictureFolder } from '../output/picture-folder';
import { makePreview } from '../project/previews';
import { readSettings } from '../project/project-settings';
import type { Session } from './session';

export function shopApi(session: Session): ShopApi {
  const folders = new Map<string, PictureFolder>();
  session.onOpen(() => () => folders.clear());

  function settingsOf(profile: string): Settings {
    const { files, server } = session.project();
    const { settings, refusal } = readSettings(files, { profile, server, lenient: true });
    if (refusal) throw new CannotRun(refusal);
    return settings;
  }

  function newFolder(): PictureFolder {
    const parent = session.choices.pictures ?? session.choices.out;
    if (parent === undefined) throw new CannotRun('Choose a folder for the pictures first.');
    return new PictureFolder(parent, session.project().state().name);
  }

  return {
    async getShippedModels(profile) {
      const { models, settings } = session.project().state();
      const shipped = profile === undefined ? settings : settingsOf(profile);
      return models.map(({ file }) => file).filter((file) => isIncluded(file, shipped));
    },
    async getShippedPreview(file, profile) {
      const project = session.project();
      const task = project.taskFor(file);
      if (!task) return undefined;
      const settings = profile === undefined ? task.settings : settingsOf(profile);
      return makePreview({ ...task, settings }, () => session.current === project);
    },
    async savePicture(name, bytes, path) {
      const folder = path === undefined ? newFolder() : folders.get(path);
      if (!folder) throw new CannotRun('The project was opened again, so the pictures stopped.');
      folders.set(folder.path, folder);
      folder.add(name, bytes);
      return folder.path;
    },
  };
}
