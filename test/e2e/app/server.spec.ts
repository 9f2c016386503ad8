import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SshHost, sshdLack } from '../../support/ssh-host';
import { describeWithElectron, expect, test } from '../support/app';
import { MODELS, PACK_ORDER, makeServer } from '../support/server';

describeWithElectron('a server, from the packaged app', () => {
  test.skip(Boolean(sshdLack), sshdLack || '');
  let host;
  test.beforeEach(async () => (host = await new SshHost().serveOpenSsh()));
  test.afterEach(() => host.dispose());

  test('takes the sample over SFTP, and is rolled back after a restart', async ({ launch, project }) => {
    project.copySample();
    Object.assign(project.env, host.env);
    const root = makeServer(project);
    const order = () => readFileSync(join(root, PACK_ORDER), 'utf8');
    const orderBefore = order();
    const key = host.userKey('key', { passphrase: 'open sesame' });
    const preferences = () => readFileSync(join(project.env.DIPTYCH_CONFIG, 'diptych.json'), 'utf8');
    let app, window;
    const button = (name) => window.getByRole('button', { name, exact: true });

    async function start() {
      app = await launch(project.root);
      ({ window } = app);
      // No keyring runs here, so this stands in for the system's.
      await app.main.evaluate(
        ({ safeStorage }) =>
          void Object.assign(safeStorage, {
            isEncryptionAvailable: () => true,
            getSelectedStorageBackend: () => 'gnome_libsecret',
            encryptString: (text) => Buffer.from(text).reverse(),
            decryptString: (bytes) => bytes.reverse().toString(),
          }),
      );
    }

    await start();
    await app.chooseFromMenu('&File', 'Install on a server…');
    await window.getByLabel('Address').fill(host.address(root).replace('@', ':hunter2@'));
    await button('Connect').click();
    await expect(window.getByRole('dialog')).toContainText('Leave the password out');
    await window.getByLabel('Address').fill(host.address(root));
    await app.willAnswer({ folder: key });
    await button('Key file…').click();
    await expect(window.getByRole('dialog')).toContainText(key);
    await button('Connect').click();

    await window.getByLabel('Passphrase').fill('open sesame');
    await window.getByRole('switch', { name: 'Keep it on this computer' }).click();
    await button('Sign in').click();
    await expect(window.getByText(host.fingerprint())).toBeVisible();
    await button('Accept and connect').click();
    await button('Install').click();
    await expect(button('Copy fmm reload')).toBeVisible();
    expect(readFileSync(join(root, MODELS, 'mobs/ember_fox.bbmodel'), 'utf8')).toBe(
      project.read('mobs/ember_fox.bbmodel'),
    );
    expect(order()).toContain('diptych.zip');
    expect(preferences()).not.toMatch(/hunter2|sesame/);
    await app.quit();

    const { connections } = host;
    await start();
    await window.getByRole('tab', { name: 'Server' }).click();
    await expect(window.getByText('Not connected')).toBeVisible();
    expect(host.connections).toBe(connections);
    await button('Connect').click();
    await window.getByRole('listbox', { name: 'Installs' }).getByRole('option').nth(1).click();
    await button('Roll back').click();
    await expect(window.getByText('Rolled back')).toBeVisible();
    expect([existsSync(join(root, MODELS)), order()]).toEqual([false, orderBefore]);

    await button(`127.0.0.1:${host.port}`).click();
    await button('Forget this server').click();
    await expect(window.getByText('No server chosen')).toBeVisible();
    expect(preferences()).not.toMatch(/sftp|sealed/);
    expect(readFileSync(join(project.env.DIPTYCH_CONFIG, 'known_hosts'), 'utf8')).toBe('');
  });
});
