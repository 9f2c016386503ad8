// Joins the window, its menus and the workspace's process.
import { Menu } from 'electron';
import { type Emit, serve } from '#core/contract/channel';
import type { DesktopEvents, MenuCommand } from '#core/contract/desktop';
import { desktopApi } from './desktop-api';
import { showFailure } from './dialogs';
import type { Launch } from './launch';
import { menuTemplate } from './menu-template';
import { channelOver } from './port-channel';
import { onDrop, onPort } from './ports';
import { Projects } from './projects';
import { bringForward, createWindow } from './window';
import { startWorkspace } from './workspace-process';

const KEEPS_DYING = 'This project keeps stopping the workspace, so it was closed. "diptych check" may say why.';

/** Gives the function that carries out a launch: the first, or a later one that found the app running. */
export function openStudioWindow(): (launch: Launch) => void {
  const window = createWindow();
  const fail = (error: unknown): void => showFailure(window, error);
  const open = (path: string): void => void projects.open(path).catch(fail);
  // Replaced each time that the page loads.
  let emit: Emit<DesktopEvents> | undefined;
  let commands: MenuCommand[] = [];

  const workspace = startWorkspace({
    stopped: () => emit?.('workspaceStopped'),
    restarted(keepsDying) {
      (keepsDying ? projects.close().then(() => fail(KEEPS_DYING)) : projects.reopen()).catch(fail);
      emit?.('workspaceRestarted');
    },
  });
  const projects = new Projects(workspace.control);

  function showMenu(latest = commands): void {
    commands = latest;
    const run = (id: string): void => emit?.('menuCommandChosen', id);
    const content = { commands, recent: projects.recent(), isMac: process.platform === 'darwin', run, open };
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(content)));
  }

  const api = desktopApi(window, projects, showMenu);
  onPort('desktop', (port) => (emit = serve(api, channelOver(port))));
  onPort('workspace', workspace.accept);
  onDrop(open);
  projects.recentChanged.add((recent) => {
    emit?.('recentProjectsChanged', recent);
    showMenu();
  });
  showMenu();

  return (launch) => {
    bringForward(window);
    carryOut(launch, projects).catch(fail);
  };
}

async function carryOut({ path, out, allowedPaths, server }: Launch, projects: Projects): Promise<void> {
  if (!path) return;
  await projects.open(path);
  if (out) await projects.choose({ out });
  if (allowedPaths.length > 0) await projects.allow(allowedPaths);
  if (server) await projects.chooseServer(server);
}
