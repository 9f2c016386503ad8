import { compareText } from '../base/compare-text';
import { isPlainPath } from '../files/paths';
import type { ZipEntry } from '../files/zip/entry';
import { zipOf } from '../files/zip/write';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import { SETTINGS_FILE } from '../settings/settings';

/** Someone else's resource pack, ready to go under ours. */
export interface MergedPack {
  /** As the `merge` setting names it. */
  name: string;
  /** Absent when it could not be read. */
  zip?: Uint8Array;
  /** For a folder: the paths in it that are damaged, or not to be had. */
  unreadable?: string[];
  problems: Problem[];
}

const LITTER = /(^|\/)(__MACOSX\/|\.[^./]|thumbs\.db$|desktop\.ini$)/i;

/** Takes a pack as people really zip it: with backslashes, a desktop's litter, or inside one more folder. */
export function tidyPack(name: string, entries: readonly ZipEntry[]): MergedPack {
  const named = entries.map((entry) => ({ ...entry, path: entry.path.replaceAll('\\', '/').replace(/^(\.\/)+/, '') }));
  const escaping = named.map(({ path }) => path).filter((path) => !isPlainPath(path));
  const files = named.filter(({ path }) => isPlainPath(path) && !LITTER.test(path));
  const [root, ...others] = rootsOf(files.map(({ path }) => path));
  if (root === undefined) return refusedPack(name, 'it has neither a pack.mcmeta nor an assets folder');
  if (others.length > 0) return refusedPack(name, `it holds several packs, in ${listed([root, ...others])}`);

  const inside = files.filter(({ path }) => path.startsWith(root));
  const rooted = inside.map((entry) => ({ ...entry, path: entry.path.slice(root.length) }));
  const zip = zipOf(rooted.sort((a, b) => compareText(a.path, b.path)));
  return { name, zip, problems: escaping.length > 0 ? [escapes(name, escaping)] : [] };
}

export function refusedPack(name: string, reason: string): MergedPack {
  const refusal = problem('merge-invalid', SETTINGS_FILE, {
    message: `The pack ${quote(name)} cannot be merged: ${reason}. Players get nothing of it.`,
    fix: 'Name a resource pack’s folder or zip in the merge setting, by its path from this file.',
    places: [{ path: name }],
  });
  return { name, problems: [refusal] };
}

/** The folders that a pack starts in, known by a `pack.mcmeta` or, failing that, by `assets`. */
function rootsOf(paths: string[]): string[] {
  const rootsBy = (mark: RegExp): string[] => [...new Set(paths.flatMap((path) => mark.exec(path)?.[1] ?? []))];
  const described = rootsBy(/^(|.*\/)pack\.mcmeta$/);
  const withAssets = rootsBy(/^(|[^/]+\/)assets\//);
  if (described.includes('') || withAssets.includes('')) return [''];
  return described.length > 0 ? described : withAssets;
}

function escapes(name: string, paths: string[]): Problem {
  return problem('merge-invalid', SETTINGS_FILE, {
    message: `The pack ${quote(name)} holds paths that lead out of it, which are left out: ${listed(paths.map(quote))}.`,
    fix: 'Get a sound copy of the pack from its author.',
    places: paths.map((path) => ({ path })),
  });
}
