import { remembered } from '../base/remember';
import { folded } from '../files/paths';
import { causeOf } from '../problems/catalogue';
import type { Problem } from '../problems/problem';
import type { Mute } from './settings';

const keyOf = (mute: Mute): string => `${causeOf(mute)}\n${folded(mute.file)}`;

// A list of mutes may be as long as the list of models, and each model's problems are held against it.
const keysOf = remembered((mutes: readonly Mute[]) => new Set(mutes.map(keyOf)));

export function unmuted(problems: readonly Problem[], mutes: readonly Mute[]): Problem[] {
  if (mutes.length === 0) return [...problems];
  const muted = keysOf(mutes);
  const isMuted = (code: string, fault: string | undefined, file: string): boolean =>
    muted.has(keyOf({ code, fault, file: '' })) || muted.has(keyOf({ code, fault, file }));
  return problems.filter(({ code, fault, file }) => !isMuted(code, undefined, file) && !isMuted(code, fault, file));
}
