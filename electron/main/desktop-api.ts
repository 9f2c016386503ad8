import { resolve } from 'node:path';
import { type BrowserWindow, nativeTheme } from 'electron';
import type { DesktopApi, MenuCommand } from '#core/contract/desktop';
import { type AllowedFolders, allowedFoldersOf, realPathOf } from '../workspace/disk/bounds';
import { CannotRun } from '../workspace/failure';
import { sampleProject } from '../workspace/studio/sample';
import { askForFolders, askForZip, askToRead, askToSave } from './dialogs';
import { openInBlockbench, reveal } from './other-programs';
import type { Projects } from './projects';
import { serverChoiceApi } from './server-choice';

export function desktopApi(
  window: BrowserWindow,
  projects: Projects,
  setMenuCommands: (commands: MenuCommand[]) => void,
): DesktopApi {
  function chosenPlaces(): AllowedFolders {
    const { root, choices } = projects.current;
    return allowedFoldersOf(
      root,
      choices.allowedPaths.concat(choices.out ?? [], choices.packageFolder ?? [], choices.pictures ?? []),
    );
  }

  return {
    ...serverChoiceApi(window, projects),

    async chooseProject() {
      const [folder] = await askForFolders(window, 'project', { title: 'Open a folder of models' });
      if (folder) await projects.open(folder);
    },
    openSample: async () => projects.open(sampleProject()),
    closeProject: () => projects.close(),

    getRecentProjects: async () => projects.recent(),
    async openRecentProject(root) {
      if (!projects.recent().some((recent) => recent.root === root)) throw new CannotRun('That is no recent project.');
      await projects.open(root);
    },
    forgetRecentProject: async (root) => projects.forget(root),

    async chooseExportFolder() {
      const defaultPath = projects.current.choices.out;
      const [out] = await askForFolders(window, 'export', {
        title: 'Export to',
        defaultPath,
        properties: ['createDirectory'],
      });
      if (out) await projects.choose({ out });
      return out;
    },
    async choosePackageFolder() {
      const [packageFolder] = await askForFolders(window, 'export', {
        title: 'Export packages to',
        defaultPath: projects.current.choices.packageFolder,
        properties: ['createDirectory'],
      });
      if (packageFolder) await projects.choose({ packageFolder });
      return packageFolder;
    },
    async chooseEarlierPackage() {
      const { packageFolder, out } = projects.current.choices;
      const earlierPackage = await askForZip(window, 'Compare with', packageFolder ?? out);
      if (earlierPackage) await projects.choose({ earlierPackage });
      return earlierPackage;
    },
    async choosePicturesFolder() {
      const [pictures] = await askForFolders(window, 'capture', {
        title: 'Make a folder of pictures in',
        defaultPath: projects.current.choices.pictures,
        properties: ['createDirectory'],
      });
      if (pictures) await projects.choose({ pictures });
      return pictures !== undefined;
    },
    async chooseOtherProjects() {
      const folders = await askForFolders(window, 'project', {
        title: 'Export these too',
        properties: ['multiSelections'],
      });
      await projects.choose({ otherProjects: [...projects.current.choices.otherProjects, ...folders] });
      return folders;
    },
    async askToAllowPath(path) {
      const { root } = projects.current;
      const real = realPathOf(resolve(root, path));
      const allowed = (await askToRead(window, real)) && projects.current.root === root;
      if (allowed) await projects.allow([real], { forGood: true });
      return allowed;
    },

    reveal: async (path) => reveal(chosenPlaces(), path),
    openInBlockbench: async (file) => openInBlockbench(chosenPlaces(), file),
    saveFile: (suggestedName, bytes) => askToSave(window, suggestedName, bytes),

    setProgress: async (fraction) => window.setProgressBar(fraction ?? -1),
    setMenuCommands: async (commands) => setMenuCommands(commands),
    setTheme: async (theme) => void (nativeTheme.themeSource = theme),
  };
}
