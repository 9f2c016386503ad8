import { folded } from '../files/paths';
import type { Problem } from '../problems/problem';
import type { Mute } from './settings';

// A list of mutes may be as long as the list of models, and each model's problems are held against it.
const indexes = new WeakMap<readonly Mute[], Set<string>>();

const keyOf = ({ code, file }: Mute): string => `${code} ${folded(file)}`;

export function unmuted(problems: readonly Problem[], mutes: readonly Mute[]): Problem[] {
  if (mutes.length === 0) return [...problems];
  if (!indexes.has(mutes)) indexes.set(mutes, new Set(mutes.map(keyOf)));
  const muted = indexes.get(mutes)!;
  return problems.filter(
    ({ code, file }) => !muted.has(keyOf({ code, file: '' })) && !muted.has(keyOf({ code, file })),
  );
}
