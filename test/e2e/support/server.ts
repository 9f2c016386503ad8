import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const MODELS = 'plugins/FreeMinecraftModels/models';
export const PACK_ORDER = 'plugins/ResourcePackManager/config.yml';

/** A server's root beside the project, with ResourcePackManager and these files. */
export function makeServer(project, files = {}) {
  const root = join(project.home, 'server');
  const all = { 'server.properties': '', [PACK_ORDER]: 'priorityOrder:\n- FreeMinecraftModels\n', ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}
