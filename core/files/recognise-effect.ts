// What makes a file an effect. Everything that needs to know asks here.
import { isObject, parseJson } from './json';
import { extensionOf } from './paths';

const ROOT_KEY = 'particle_effect';

export const isEffectJson = (json: unknown): json is { particle_effect: unknown } =>
  isObject(json) && Object.hasOwn(json, ROOT_KEY);

/** An effect with a syntax error is still one, so that it is found once it is repaired. Only JSON files are read. */
export function isEffectFile(path: string, read: () => string): boolean {
  const text = extensionOf(path) === 'json' ? read() : '';
  if (!text.includes(`"${ROOT_KEY}"`)) return false;
  const parsed = parseJson(text);
  return parsed.fault !== undefined || isEffectJson(parsed.value);
}
