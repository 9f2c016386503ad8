// Writes resources/game from an unpacked copy of the npm package minecraft-data (MIT), which is too large to depend on.
// Usage: node electron/scripts/game-ids.mjs <the package's folder>
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OLDEST = '1.21.4';
const data = join(process.argv[2] ?? '.', 'minecraft-data/data/pc');
const versions = readdirSync(data).filter(
  (name) => /^[\d.]+$/.test(name) && name.localeCompare(OLDEST, 'en', { numeric: true }) >= 0,
);

/** @param {string} list */
function idsIn(list) {
  const files = versions.map((version) => join(data, version, list)).filter(existsSync);
  return new Set(files.flatMap((file) => JSON.parse(readFileSync(file, 'utf8'))).map(({ name }) => name));
}

const items = idsIn('items.json');
/** @type {(name: string, ids: Iterable<string>) => void} */
const write = (name, ids) => writeFileSync(join('resources/game', name), `${[...ids].sort().join('\n')}\n`);
write('items.txt', items);
write(
  'blocks-without-item.txt',
  [...idsIn('blocks.json')].filter((id) => !items.has(id)),
);
