// Choosing the open project's server, and keeping its secret under the system's own lock.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type BrowserWindow, dialog, safeStorage } from 'electron';
import type { ServerChoiceApi } from '#core/contract/desktop';
import { memoryOf, remember } from '../workspace/disk/preferences';
import { CannotRun } from '../workspace/failure';
import { openServer } from '../workspace/server/open';
import { hostName, isAddress, parseAddress } from '../workspace/server/sftp/address';
import { forgetAcceptedKeys } from '../workspace/server/sftp/known-hosts';
import { askForFolders } from './dialogs';
import type { Projects } from './projects';

export function serverChoiceApi(window: BrowserWindow, projects: Projects): ServerChoiceApi {
  const keyFiles = new Set<string>();

  return {
    async chooseServerFolder() {
      const [where] = await askForFolders(window, 'server', {
        title: 'Choose the folder that holds server.properties',
      });
      if (!where) return false;
      await (await openServer(where)).close();
      await projects.chooseServer({ where });
      return true;
    },
    async chooseServerAddress(where, identity) {
      parseAddress(where);
      if (identity !== undefined && !keyFiles.has(identity) && identity !== projects.current.choices.server?.identity)
        throw new CannotRun('That key file was not chosen in a dialog or on the command line.');
      await projects.chooseServer({ where: where.trim(), identity });
    },
    async chooseKeyFile() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Choose a private key',
        defaultPath: join(homedir(), '.ssh'),
        properties: ['openFile', 'showHiddenFiles'],
      });
      if (filePaths[0]) keyFiles.add(filePaths[0]);
      return filePaths[0];
    },
    async forgetServer() {
      const where = projects.current.choices.server?.where;
      await projects.chooseServer(undefined);
      if (where && isAddress(where)) forgetAcceptedKeys(hostName(parseAddress(where)));
    },

    canKeepSecrets: async () => hasKeychain(),
    async keepServerSecret({ kind, value }) {
      const { root } = projects.current;
      const { server } = memoryOf(root);
      if (!server || kind === 'hostKey' || !hasKeychain()) throw new CannotRun('That secret cannot be kept here.');
      remember(root, {
        server: { ...server, secret: { kind, sealed: safeStorage.encryptString(value).toString('base64') } },
      });
    },
    async recallServerSecret() {
      const { root, choices } = projects.current;
      const { where, secret } = memoryOf(root).server ?? {};
      if (!secret || !choices.server || choices.server.where !== where) return;
      await projects.choose({ server: { ...choices.server, [secret.kind]: unsealed(secret.sealed) } });
    },
  };
}

/** Without a keyring, Linux would encrypt with a key that everyone knows. */
const hasKeychain = (): boolean =>
  safeStorage.isEncryptionAvailable() &&
  (process.platform !== 'linux' || /^(gnome|kwallet)/.test(safeStorage.getSelectedStorageBackend?.() ?? ''));

/** Nothing if the keychain is locked or is another machine's. The user is then asked. */
function unsealed(sealed: string): string | undefined {
  try {
    return safeStorage.decryptString(Buffer.from(sealed, 'base64'));
  } catch {
    return undefined;
  }
}
