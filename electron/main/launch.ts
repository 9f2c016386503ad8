import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { ServerChoice } from '../workspace/installs/server-link';
import { isAddress } from '../workspace/server/sftp/address';

/** What a start of the app asks for. `diptych studio` and the system's "open with" both start it. */
export interface Launch {
  /** A folder, or a file in a project. */
  path?: string;
  out?: string;
  allowedPaths: string[];
  server?: ServerChoice;
}

const OPTIONS = {
  out: { type: 'string' },
  'allow-path': { type: 'string', multiple: true },
  server: { type: 'string' },
  identity: { type: 'string' },
  'host-key': { type: 'string' },
} as const;

// Some Linux file managers pass a file as a URL.
const absolutePath = (path: string): string => (path.startsWith('file://') ? fileURLToPath(path) : resolve(path));

/** `args` may hold Chromium's switches too. Unpackaged, the first path is the app's own. */
export function launchOf(args: string[], isPackaged: boolean): Launch {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, strict: false });
  const absolute = (paths: unknown[]): string[] =>
    paths.flatMap((path) => (typeof path === 'string' ? absolutePath(path) : []));
  const { server: where, 'host-key': hostKey } = values;
  return {
    path: absolute(positionals)[isPackaged ? 0 : 1],
    out: absolute([values.out])[0],
    allowedPaths: absolute([values['allow-path']].flat()),
    ...(typeof where === 'string' && {
      server: {
        where: isAddress(where) ? where : absolutePath(where),
        identity: absolute([values.identity])[0],
        hostKey: typeof hostKey === 'string' ? hostKey : undefined,
      },
    }),
  };
}

export const orLastProject = (launch: Launch, last: string | undefined): Launch =>
  launch.path || !last || !existsSync(last) ? launch : { ...launch, path: last };
