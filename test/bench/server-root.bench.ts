import { linkSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printRatio } from './measure';
import { median, newFolder, projectOf, timeNode } from './projects';

const FOLDERS = 100;
const FILES_IN_EACH = 1000;

const root = newFolder();
const models = join(root, 'plugins/FreeMinecraftModels/models');
mkdirSync(join(models, '..'), { recursive: true });
renameSync(projectOf(1).root, models);
writeFileSync(join(root, 'server.properties'), '');
for (let folder = 0; folder < FOLDERS; folder++) {
  const place = join(root, folder % 2 ? 'world' : 'plugins/Other', `${folder}`);
  mkdirSync(place, { recursive: true });
  writeFileSync(join(place, '0.json'), '{}');
  for (let file = 1; file < FILES_IN_EACH; file++) linkSync(join(place, '0.json'), join(place, `${file}.json`));
}

// From the cache, so that converting does not hide the time to open.
const checking = (folder) => timeNode('dist/cli.cjs', 'check', folder, '--json').cpuSeconds;
const rounds = Array.from({ length: 6 }, () => [checking(root), checking(models)]).slice(1);
const [whole, alone] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
printRatio('CPU time to check a server with 100,000 other files ÷ its models alone', whole / alone, {
  atMost: 1.25,
  detail: `${whole.toFixed(2)} s and ${alone.toFixed(2)} s`,
});
