const LONGEST_QUOTE = 80;

/** The user's text on one line, in quotes, shortened if it is long. */
export function quote(text: string): string {
  const line = text
    .slice(0, 4 * LONGEST_QUOTE)
    .replace(/\s+/g, ' ')
    .trim();
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}"`;
}

/** `1,000,000`. `toLocaleString` would first load 20 ms of locale data on every thread. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** `a, b and c`, or `a, b, c and 4 more`. Repeats are dropped. */
export function listed(items: Iterable<string>, most = 3): string {
  const distinct = [...new Set(items)];
  const shown = distinct.length > most + 1 ? [...distinct.slice(0, most), `${distinct.length - most} more`] : distinct;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** `bone "tail"`, or `bones "tail" and "ear"`. */
export function naming(noun: string, names: readonly string[]): string {
  return `${new Set(names).size === 1 ? noun : `${noun}s`} ${listed(names.map(quote))}`;
}

/** `812 B`, `34 kB`, `1.6 MB`. */
export function formatBytes(bytes: number): string {
  const step = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes) / 0.9995) / 3));
  const amount = bytes / 1000 ** step;
  return `${amount.toFixed(step > 0 && amount < 9.95 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB'][step]}`;
}

/** Seconds, as `0.25 and 0.5 s`. */
export const formatTimes = (times: readonly number[]): string =>
  `${listed(times.map((time) => String(Number(time.toFixed(3)))))} s`;
