import { folded } from '../files/paths';
import { causeOf } from '../problems/catalogue';
import type { Problem } from '../problems/problem';
import type { Mute } from './settings';

// A list of mutes may be as long as the list of models, and each model's problems are held against it.
const indexes = new WeakMap<readonly Mute[], Set<string>>();

const keyOf = (mute: Mute): string => `${causeOf(mute)}\n${folded(mute.file)}`;

export function unmuted(problems: readonly Problem[], mutes: readonly Mute[]): Problem[] {
  if (mutes.length === 0) return [...problems];
  if (!indexes.has(mutes)) indexes.set(mutes, new Set(mutes.map(keyOf)));
  const muted = indexes.get(mutes)!;
  const isMuted = (code: string, fault: string | undefined, file: string): boolean =>
    muted.has(keyOf({ code, fault, file: '' })) || muted.has(keyOf({ code, fault, file }));
  return problems.filter(({ code, fault, file }) => !isMuted(code, undefined, file) && !isMuted(code, fault, file));
}
