import { BrowserWindow, Menu, type Rectangle, dialog, nativeTheme, screen } from 'electron';
import { APP_ORIGIN } from '#core/contract/desktop';
import { readPreferences, updatePreferences } from '../workspace/disk/preferences';
import { installedPath } from '../workspace/installation';

/** Opens the studio's window where it last was. */
export function createWindow(): BrowserWindow {
  const last = readPreferences().window;
  const window = new BrowserWindow({
    ...onAScreen(last ?? firstBounds()),
    minWidth: 900,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1a1b20' : '#f7f7f9',
    icon: installedPath('resources/icons/icon.png'),
    webPreferences: {
      preload: installedPath('dist/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });

  if (last?.maximised) window.maximize();
  window.on('close', () =>
    updatePreferences(() => ({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } })),
  );
  window.webContents.on('context-menu', (_, { isEditable }) => isEditable && showTextMenu(window));
  window.webContents.on('will-prevent-unload', (event) => mayDiscardEdits(window) && event.preventDefault());
  window.webContents.on('render-process-gone', (_, { reason }) => reason !== 'clean-exit' && offerReload(window));
  void window.loadURL(`${APP_ORIGIN}/`);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

function firstBounds(): Rectangle {
  const { x, y, width, height } = screen.getPrimaryDisplay().workArea;
  const size = { width: 1440, height: 900 };
  return { x: x + Math.round((width - size.width) / 2), y: y + Math.round((height - size.height) / 2), ...size };
}

/** A screen may be too small, or have gone since the window was on it. */
function onAScreen({ x, y, width, height }: Rectangle): Rectangle {
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: Math.max(area.x, Math.min(x, area.x + area.width - size.width)),
    y: Math.max(area.y, Math.min(y, area.y + area.height - size.height)),
    ...size,
  };
}

function showTextMenu(window: BrowserWindow): void {
  Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]).popup({
    window,
  });
}

function mayDiscardEdits(window: BrowserWindow): boolean {
  const message = 'Some edits are not saved.';
  return dialog.showMessageBoxSync(window, { type: 'warning', message, buttons: ['Keep editing', 'Discard'] }) === 1;
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const message = 'The window stopped working.';
  const { response } = await dialog.showMessageBox(window, { type: 'error', message, buttons: ['Reload', 'Quit'] });
  if (response === 0) window.reload();
  else window.destroy();
}
