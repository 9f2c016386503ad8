import { join } from 'node:path';
import { describe, onTestFinished, vi } from 'vitest';
import { SshHost, sshdLack } from './ssh-host';

export function describeWithSshd(name, body) {
  if (sshdLack) describe.skip(`${name} (skipped: ${sshdLack})`, body);
  else describe(name, body);
}

/** While the test runs, this process has the home folder and the preferences of the host's user. */
export function hostForTest() {
  const host = new SshHost();
  host.config = join(host.folder, 'preferences');
  for (const [name, value] of Object.entries({ ...host.env, DIPTYCH_CONFIG: host.config })) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    host.dispose();
  });
  return host;
}

/** OpenSSH, with its key known and the user's key in its usual place. */
export async function trustedHost(options) {
  const host = await hostForTest().serveOpenSsh(options);
  host.userKey();
  host.knownAs();
  return host;
}
