import { app } from 'electron';
import { configFolder, readPreferences } from '../workspace/disk/preferences';
import { type Launch, launchOf, orLastProject } from './launch';
import { secureApp, secureSession } from './security';
import { openStudioWindow } from './studio-window';

let firstLaunch = launchOf(process.argv.slice(1), app.isPackaged);
let carryOut = (launch: Launch): void => void (firstLaunch = launch);

app.setPath('userData', configFolder());
if (app.requestSingleInstanceLock(firstLaunch)) start();
else app.quit();

function start(): void {
  secureApp();
  app.on('second-instance', (_event, _args, _folder, launch) => carryOut(launch as Launch));
  // How macOS opens a file, even as the app starts.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    carryOut({ path, allowedPaths: [] });
  });
  app.on('window-all-closed', () => app.quit());
  app.once('ready', () => {
    secureSession();
    app.setAboutPanelOptions({
      applicationName: app.name,
      applicationVersion: app.getVersion(),
      copyright: 'MIT licence. Not affiliated with Mojang or FreeMinecraftModels.',
    });
    carryOut = openStudioWindow();
    carryOut(orLastProject(firstLaunch, readPreferences().lastProject));
  });
}
