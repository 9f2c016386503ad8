// A seller's project, its package, and a buyer who imports it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { put, readZip, runCli } from './cli';
import { projectForTest } from './studio-client';

export const SHOP = 'packId = "shop"\n';

/** Runs `diptych package`. `files` is what fflate reads in the zip, if there is one. */
export async function packaged(project, flags = [], out = join(project.out, 'shop.zip')) {
  const { status, stdout } = await runCli(project, ['package', project.root, '--out', out, '--json', ...flags]);
  const document = JSON.parse(stdout);
  const zip = document.written && existsSync(out) ? readZip(out) : undefined;
  return {
    ...document,
    status,
    out,
    zip,
    text: (path) => Buffer.from(zip.files[path]).toString(),
    found: (code) => document.diagnostics.filter((found) => found.code === code),
  };
}

/** As the server does it: `models` and `scripts` are merged into the plugin's folder, and nothing is removed. */
export function imported(zip, plugin = projectForTest()) {
  for (const path of zip.paths) if (/^(models|scripts)\//.test(path)) put(plugin.path(path), zip.files[path]);
  return plugin;
}
