// The window shows the built renderer and nothing else, and it makes no network request.
import { app, protocol, session } from 'electron';
import { APP_ORIGIN } from '#core/contract/desktop';
import { installedPath } from '../workspace/installation';
import { readPage } from '../workspace/studio/pages';

const SCHEME = new URL(APP_ORIGIN).protocol.slice(0, -1);
const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

/** Must run before the app is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Stops Chromium's own errands too, which pass through no session.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function secureSession(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.includes(permission));
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(PERMISSIONS.includes(permission)));
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !new RegExp(`^(${SCHEME}|blob|data|devtools):`).test(url) }),
  );
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...head } = await readPage(installedPath('dist/renderer'), new URL(url).pathname.slice(1));
    return new Response(body, head);
  });
}
