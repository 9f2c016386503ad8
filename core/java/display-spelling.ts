// An item model that was edited by hand, spelled as the game reads it.
import { isObject, type JsonObject } from '../files/json';
import { plainNumber, readKeyword } from '../model/read/values';

const PARTS = ['elements', 'display', 'gui_light'];
const TEXT_FIELDS = ['name', 'texture'];

/** Numbers and flags that were written as text become plain ones, and the format's own words are put in lower case. */
export function inGameSpelling(model: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(model).map(([key, value]) => [key, PARTS.includes(key) ? respelled(value) : value]),
  );
}

function respelled(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(respelled);
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [
        readKeyword(key),
        TEXT_FIELDS.includes(key) ? inner : respelled(inner),
      ]),
    );
  }
  if (typeof value !== 'string') return value;
  const word = readKeyword(value);
  return word === 'true' || word === 'false' ? word === 'true' : (plainNumber(word) ?? word);
}
