// Writes resources/game from unpacked npm packages, which resources/game/CREDITS.md names. They are too large to depend on.
// Usage: node electron/scripts/game-ids.mjs <minecraft-data> <@minecraft/vanilla-data of that date> <its newest>
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OLDEST = '1.21.4';
const [javaData = '.', bedrockThen = '.', bedrockNow = '.'] = process.argv.slice(2);
const data = join(javaData, 'minecraft-data/data/pc');
const versions = readdirSync(data).filter(
  (name) => /^[\d.]+$/.test(name) && name.localeCompare(OLDEST, 'en', { numeric: true }) >= 0,
);

/** @param {string} list */
function idsIn(list) {
  const files = versions.map((version) => join(data, version, list)).filter(existsSync);
  return new Set(files.flatMap((file) => JSON.parse(readFileSync(file, 'utf8'))).map(({ name }) => name));
}

/** @param {string} folder */
const bedrockItems = (folder) =>
  new Set(readFileSync(join(folder, 'lib/mojang-item.d.ts'), 'utf8').match(/(?<=minecraft:)\w+/g));

// minecraft-data lags behind the game. Old items are named differently on Bedrock, but new ones have one id on both.
const older = bedrockItems(bedrockThen);
const items = new Set([...idsIn('items.json'), ...[...bedrockItems(bedrockNow)].filter((id) => !older.has(id))]);
/** @type {(name: string, ids: Iterable<string>) => void} */
const write = (name, ids) => writeFileSync(join('resources/game', name), `${[...ids].sort().join('\n')}\n`);
write('items.txt', items);
write(
  'blocks-without-item.txt',
  [...idsIn('blocks.json')].filter((id) => !items.has(id)),
);
