// What a second install sends, and fetches, counted at the disk of a server that is taken for a far one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ON_SERVER } from '#core/install/places';
import { formatBytes } from '#core/problems/wording';
import { printRatio } from './measure';
import { newFolder, prepareEdit, projectOf } from './projects';

// Only now is the worker built.
const { installProject, openForServer } = await import('#electron/workspace/server/install');
const { openServer } = await import('#electron/workspace/server/open');

const project = projectOf(Number(process.env.DIPTYCH_BENCH_COPIES ?? 10));
const root = newFolder();
mkdirSync(join(root, ON_SERVER.packManager), { recursive: true });
writeFileSync(join(root, 'server.properties'), '');
writeFileSync(join(root, ON_SERVER.packOrder), 'priorityOrder:\n- FreeMinecraftModels\n');
const { disk, ...opened } = await openServer(root);

async function install() {
  const bytes = { sent: 0, fetched: 0 };
  async function* counted(way, chunks) {
    for await (const chunk of chunks) {
      bytes[way] += chunk.length;
      yield chunk;
    }
  }
  const counting = {
    ...disk,
    read: (path) => counted('fetched', disk.read(path)),
    create: (path, content, replaces) => disk.create(path, counted('sent', content), replaces),
  };
  const live = await openForServer({ ...opened, disk }, project.root, {});
  const outcome = await installProject({ ...opened, disk: counting, localRoot: undefined }, live);
  live.close();
  return { ...outcome, ...bytes };
}

const first = await install();
prepareEdit(project)();
const second = await install();
const changed = [...second.added, ...second.replaced, ...second.removed];
const needed = second.pack.bytes + (await disk.stat(changed[0])).size;
console.log(`  After one change to ${project.models} models, an install changes ${changed.join(' and ')}.`);
printRatio('files changed ÷ 2', changed.length / 2, { atMost: 1 });
for (const way of ['sent', 'fetched']) {
  const detail = `${formatBytes(second[way])}; the first install, ${formatBytes(first[way])}`;
  printRatio(`bytes ${way} ÷ that model and the pack`, second[way] / needed, { atMost: 1.2, detail });
}
