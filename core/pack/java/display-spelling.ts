// An item model that was edited by hand, spelled as the game reads it.
import { isObject, type JsonObject } from '../../files/json';
import { plainNumber, readKeyword } from '../../files/json-values';

const PARTS = ['parent', 'elements', 'display', 'gui_light', 'ambientocclusion'];
const TEXT_FIELDS = ['name', 'texture'];

/** The game refuses a null, where the field's absence means its default. */
const givenIn = (object: JsonObject): [string, unknown][] =>
  Object.entries(object).filter(([, value]) => value !== null);

/** Numbers and flags that were written as text become plain ones, and the format's own words are put in lower case. */
export function inGameSpelling(model: JsonObject): JsonObject {
  return Object.fromEntries(
    givenIn(model).map(([key, value]) => {
      if (key === 'textures' && isObject(value)) return [key, Object.fromEntries(givenIn(value))];
      return [key, PARTS.includes(key) ? respelled(value) : value];
    }),
  );
}

function respelled(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(respelled);
  if (isObject(value)) {
    return Object.fromEntries(
      givenIn(value).map(([key, inner]) => [readKeyword(key), TEXT_FIELDS.includes(key) ? inner : respelled(inner)]),
    );
  }
  if (typeof value !== 'string') return value;
  const word = readKeyword(value);
  return word === 'true' || word === 'false' ? word === 'true' : (plainNumber(word) ?? word);
}
