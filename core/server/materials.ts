// The game's ids, from the oldest client that Diptych serves to `NEWEST_LISTED`. `game-ids.mjs` writes the lists.
import blocks from '../../resources/game/blocks-without-item.txt?raw';
import items from '../../resources/game/items.txt?raw';

export const NEWEST_LISTED = '26.1';

const idsIn = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const GAME_ITEMS = idsIn(items);
export const BLOCKS_WITHOUT_ITEM = idsIn(blocks);

/** A `.yml`'s `material`, as those lists spell it. */
export const materialId = (material: string): string =>
  material
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '');
