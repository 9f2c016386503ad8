// The game's ids, from the oldest client that Diptych serves to `NEWEST_LISTED`. `game-ids.mjs` writes the lists.
import blocks from '../../resources/game/blocks-without-item.txt?raw';
import items from '../../resources/game/items.txt?raw';
import { nearestTo } from '../data/types/suggest';
import { quote } from '../problems/wording';

/** The last version that is listed in full. */
export const NEWEST_LISTED = '26.2';

/** Most projects have no item, so a list is not split until it is needed. */
function idsIn(list: string): () => ReadonlySet<string> {
  let ids: Set<string> | undefined;
  return () => (ids ??= new Set(list.trim().split(/\s+/)));
}

export const gameItems = idsIn(items);
export const blocksWithoutItem = idsIn(blocks);

/** A `.yml`'s `material`, as those lists spell it. */
export const materialId = (material: string): string =>
  material
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '');

export const NAME_AN_ITEM = 'Name an item, such as STICK.';

/** What to do about an id that is no item. */
export function materialAdvice(id: string): string {
  const nearest = blocksWithoutItem().has(id) ? undefined : nearestTo(id, gameItems());
  return nearest ? `Did you mean ${quote(nearest.toUpperCase())}?` : NAME_AN_ITEM;
}
