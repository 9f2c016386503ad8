import type { ShopApi } from '#core/contract/shop';
import type { Settings } from '#core/settings/settings';
import { packagedModelFiles } from '../exports/package-outline';
import { CannotRun } from '../failure';
import { PictureFolder } from '../output/picture-folder';
import { makePreview } from '../project/previews';
import { readSettings } from '../project/project-settings';
import type { Session } from './session';

export function shopApi(session: Session): ShopApi {
  const folders = new Map<string, PictureFolder>();
  session.onOpen(() => () => folders.clear());

  function settingsOf(profile: string | undefined): Settings {
    const { files, chosenServer: server } = session.project();
    const { settings, refusal } = readSettings(files, { profile, server, forPackage: true });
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
      const project = session.project();
      const all = project.state().models.map(({ file }) => file);
      return packagedModelFiles(all, project.files, settingsOf(profile));
    },
    async getShippedPreview(file, profile) {
      const project = session.project();
      const task = project.taskFor(file);
      return task && makePreview({ ...task, settings: settingsOf(profile) }, () => session.current === project);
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
