// An item model's `textures`: each is an id, `#` and another's key, or from 26.1 an object that holds the id.
import { isObject } from '../../files/json';
import { readObject, readText } from '../../files/json-values';

export const spriteOf = (slot: unknown): string => readText(isObject(slot) ? slot.sprite : slot);

/** Follows a face's `#name` to a resource id. Gives '' for one that leads nowhere, or round in a circle. */
export function followTexture(textures: unknown, reference: string): string {
  const slots = readObject(textures);
  const seen = new Set<string>();
  let key = reference.replace(/^#/, '');
  while (Object.hasOwn(slots, key) && !seen.has(key)) {
    const sprite = spriteOf(slots[key]);
    if (!sprite.startsWith('#')) return sprite;
    seen.add(key);
    key = sprite.slice(1);
  }
  return '';
}
