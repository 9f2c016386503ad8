// From Electron 43 a dialog that is given no folder starts in Downloads, wherever it was last used.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readPreferences, updatePreferences } from '../workspace/disk/preferences';

export type DialogPurpose = 'project' | 'export' | 'capture' | 'server';

/** Nothing if it is gone. */
export function lastFolderFor(purpose: DialogPurpose): string | undefined {
  const folder = readPreferences().dialogFolders?.[purpose];
  return folder !== undefined && existsSync(folder) ? folder : undefined;
}

/** The next such dialog starts beside this file or folder. */
export function noteChoice(purpose: DialogPurpose, chosen: string): void {
  updatePreferences(({ dialogFolders }) => ({ dialogFolders: { ...dialogFolders, [purpose]: dirname(chosen) } }));
}
