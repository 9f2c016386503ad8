import { type ElectronApplication, type JSHandle, type Page, _electron, expect } from '@playwright/test';
import { SOFTWARE_WEBGL, isRoot } from './chromium';
import { errorsOf } from './studio';

export const APP_FLAGS = [...SOFTWARE_WEBGL, ...(isRoot ? ['--no-sandbox'] : [])];

/** The packaged app, with a hand on the parts that a page cannot reach. */
export class RunningApp {
  readonly errors: string[];
  private quitting?: Promise<void>;

  private constructor(
    private readonly app: ElectronApplication,
    readonly window: Page,
    /** The `electron` module of the main process. */
    readonly main: JSHandle,
  ) {
    this.errors = errorsOf(window);
  }

  static async launch(executablePath, args, env) {
    const app = await _electron.launch({
      executablePath,
      args: [...APP_FLAGS, ...args],
      env,
      chromiumSandbox: !isRoot,
    });
    const window = await app.firstWindow({ timeout: 120_000 });
    window.setDefaultTimeout(60_000);
    await window.emulateMedia({ reducedMotion: 'reduce' });
    // Playwright's own way to the module needs Node 20, and Electron 25 has 18.
    const main = await app.evaluateHandle((given) => (given.app ? given : process.mainModule.require('electron')));
    const running = new RunningApp(app, window, main);
    await running.standInForSystem();
    return running;
  }

  /** What the user will do at the system's next dialogs. */
  async willAnswer(answers: { folder?: string; file?: string; button?: string }) {
    await this.main.evaluate((_, answers) => void (globalThis.answers = answers), answers);
  }

  /** What the app has asked of the system: messages shown, and files revealed or opened. */
  asked() {
    return this.main.evaluate(() => globalThis.asked);
  }

  /** The folder or file at which each of the system's file dialogs started. */
  dialogPaths() {
    return this.main.evaluate(() => globalThis.dialogPaths);
  }

  /** Each progress that it has shown in the taskbar; −1 clears it. */
  taskbar() {
    return this.main.evaluate(() => globalThis.taskbar);
  }

  /** Waits for a native menu's item, such as `'&File', 'Close project'`, to be enabled, and clicks it. */
  async chooseFromMenu(...labels: string[]) {
    const click = ({ Menu }, labels) => {
      const top = { submenu: Menu.getApplicationMenu() };
      const item = labels.reduce((menu, label) => menu?.submenu.items.find((item) => item.label === label), top);
      if (item?.enabled) item.click({});
      return Boolean(item?.enabled);
    };
    await expect.poll(() => this.main.evaluate(click, labels), `the menu item ${labels.join(' > ')}`).toBe(true);
  }

  quit() {
    const quit = ({ app }) => void setImmediate(() => app.quit());
    return (this.quitting ??= this.main.evaluate(quit).then(() => this.app.close()));
  }

  private standInForSystem() {
    return this.main.evaluate(({ BrowserWindow, dialog, shell }) => {
      globalThis.answers = {};
      const asked = (globalThis.asked = []);
      const taskbar = (globalThis.taskbar = []);
      BrowserWindow.getAllWindows()[0].setProgressBar = (fraction) => void taskbar.push(fraction);
      const dialogPaths = (globalThis.dialogPaths = []);
      const fileDialog =
        (answer) =>
        async (_, { defaultPath }) => {
          dialogPaths.push(defaultPath);
          return answer(globalThis.answers);
        };
      dialog.showOpenDialog = fileDialog(({ folder = [] }) => ({ filePaths: [folder].flat() }));
      dialog.showSaveDialog = fileDialog(({ file = '' }) => ({ filePath: file }));
      dialog.showMessageBox = async (_, { message, buttons = [] }) => {
        asked.push({ message });
        return { response: Math.max(0, buttons.indexOf(globalThis.answers.button)) };
      };
      shell.showItemInFolder = (reveal) => void asked.push({ reveal });
      shell.openPath = async (open) => {
        asked.push({ open });
        return '';
      };
    });
  }
}
