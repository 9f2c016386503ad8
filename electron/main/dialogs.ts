import { basename, extname, join } from 'node:path';
import { type BrowserWindow, type OpenDialogOptions, app, dialog } from 'electron';
import { realPathOf } from '../workspace/disk/bounds';
import { replaceFile } from '../workspace/disk/replace-file';
import { CannotRun, describeFailure } from '../workspace/failure';
import { type DialogPurpose, lastFolderFor, noteChoice } from './dialog-folders';

/** None if the user cancels. */
export async function askForFolders(
  window: BrowserWindow,
  purpose: DialogPurpose,
  options: OpenDialogOptions,
): Promise<string[]> {
  const properties = ['openDirectory' as const, ...(options.properties ?? [])];
  const defaultPath = options.defaultPath ?? lastFolderFor(purpose) ?? app.getPath('home');
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath, properties });
  if (filePaths[0]) noteChoice(purpose, filePaths[0]);
  return filePaths;
}

/** Nothing if the user cancels. */
export async function askForZip(window: BrowserWindow, title: string, folder?: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: folder ?? lastFolderFor('export'),
    filters: [{ name: 'ZIP', extensions: ['zip'] }],
    properties: ['openFile'],
  });
  return filePaths[0];
}

export async function askToRead(window: BrowserWindow, path: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: 'Let this project read from outside its folder?',
    detail: `${path}\n\nWhat is there can end up in the pack that your players download.`,
    buttons: ['Cancel', 'Allow'],
    cancelId: 0,
  });
  return response === 1;
}

export async function askToSave(
  window: BrowserWindow,
  suggestedName: string,
  bytes: Uint8Array,
): Promise<string | undefined> {
  const extension = extname(suggestedName).slice(1);
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolderFor('capture') ?? app.getPath('downloads'), basename(suggestedName)),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation'],
  });
  if (!filePath) return undefined;
  try {
    replaceFile(realPathOf(filePath), bytes);
  } catch (error) {
    throw new CannotRun(`Cannot save ${basename(filePath)}: ${describeFailure(error)}.`);
  }
  noteChoice('capture', filePath);
  return basename(filePath);
}

/** For what the user asked of the app itself, where the page has no call to reject. */
export function showFailure(window: BrowserWindow, error: unknown): void {
  if (!window.isDestroyed()) void dialog.showMessageBox(window, { type: 'error', message: describeFailure(error) });
}
