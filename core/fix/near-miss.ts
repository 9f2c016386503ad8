// What a name that nothing has was meant to be.
import { nearestTo } from '../data/types/suggest';
import type { JsonObject } from '../files/json';
import { quote } from '../problems/wording';
import type { SourceChange, Remedy } from './remedy';

const MOST_GUESSES = 3;
/** Past this many, the names are not slips of the hand, and comparing them all would be slow. */
const MOST_MISSPELT = 50;

const squashed = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The numbers and lone letters that tell `arm_l` from `arm_r`, and `leg1` from `leg2`. */
const marksOf = (name: string): string =>
  (name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/\d+|(?<!\p{L})\p{L}(?!\p{L})/gu) ?? []).join().toLowerCase();

/** Two neighbours swapped or, in a longer word, one letter added, dropped or replaced. Never left for right. */
function isOneSlip(a: string, b: string): boolean {
  if (a.length < b.length) return isOneSlip(b, a);
  if (a.length - b.length > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a.length > b.length)
    return a.length > 3 && !/^[lr]$/.test(a[at]! + b.slice(0, at)) && a.slice(at + 1) === b.slice(at);
  if (a[at] === b[at + 1] && a[at + 1] === b[at]) return a.length > 2 && a.slice(at + 2) === b.slice(at + 2);
  return a.length > 3 && !/^(lr|rl)$/.test(a[at]! + b[at]!) && a.slice(at + 1) === b.slice(at + 1);
}

/** The one known name that differs only in case and punctuation, or else by one slip of the hand. */
export function surelyMeant(name: string, known: Iterable<string>): string | undefined {
  const [plain, names] = [squashed(name), [...new Set(known)]];
  if (plain === '') return undefined;
  const alike = names.filter((other) => squashed(other) === plain);
  const near =
    alike.length > 0
      ? alike
      : names.filter((other) => isOneSlip(plain, squashed(other)) && marksOf(other) === marksOf(name));
  return near.length === 1 ? near[0] : undefined;
}

/** The nearest few. If none is near and there are only a few, all of them. */
function guessesAt(name: string, known: readonly string[]): string[] {
  const rest = new Set(known);
  const guesses: string[] = [];
  while (guesses.length < MOST_GUESSES) {
    const nearest = nearestTo(name, rest);
    if (nearest === undefined) break;
    rest.delete(nearest);
    guesses.push(nearest);
  }
  return guesses.length === 0 && rest.size <= MOST_GUESSES ? [...rest] : guesses;
}

export interface Misspelling {
  written: string;
  known: readonly string[];
  /** Whether even the nearest name is only a guess. */
  isUnsure?: boolean;
  respell(meant: string, model: JsonObject): SourceChange[];
}

/** One safe remedy for all that are sure, or else a choice for each guess. */
export function respellings(misspellings: readonly Misspelling[]): Remedy[] {
  const some = misspellings.slice(0, MOST_MISSPELT);
  const sure = some.flatMap((each) => {
    const meant = each.isUnsure ? undefined : surelyMeant(each.written, each.known);
    return meant === undefined || meant === each.written ? [] : [(model: JsonObject) => each.respell(meant, model)];
  });
  if (sure.length > 0) return [{ changes: (model) => sure.flatMap((changes) => changes(model)) }];
  return some.flatMap((each) =>
    guessesAt(each.written, each.known).map((meant) => ({
      choice: `Use ${quote(meant)} for ${quote(each.written)}`,
      changes: (model: JsonObject) => each.respell(meant, model),
    })),
  );
}
