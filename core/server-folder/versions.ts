// The versions of the plugin and of the game, from each file that may tell them.
import { childOf } from '../data/sjson/tree';
import { versionNumbers } from '../settings/version';
import type { ServerText, ServerVersions } from './reading';
import { spellingOf, ymlRoot } from './yml';

const asVersion = (text = ''): string | null => (versionNumbers(text) ? text.trim() : null);

/** By the numbers in them, so 1.21.10 comes after 1.21.9. */
export function compareVersions(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => (/\d+(?:\.\d+)*/.exec(text)?.[0] ?? '').split('.').map(Number));
  const differences = [0, 1, 2].map((at) => (first![at] ?? 0) - (second![at] ?? 0));
  return differences.find(Boolean) ?? 0;
}

export function newestVersion(texts: readonly (string | null)[]): string | null {
  const versions = texts.flatMap((text) => asVersion(text ?? '') ?? []);
  return versions.sort(compareVersions).at(-1) ?? null;
}

/** Null for another plugin's `plugin.yml`. */
export function releaseInPluginYml(source: ServerText): string | null {
  const root = ymlRoot(source);
  const isOurs = spellingOf(childOf(root, 'name')) === 'FreeMinecraftModels';
  return isOurs ? asVersion(spellingOf(childOf(root, 'version'))) : null;
}

/** Only the server's own lines count, and not what a player typed. */
export function versionsInLog(log: string): ServerVersions {
  const after = (words: string): string | null =>
    asVersion(new RegExp(`^(?:\\[[^\\]\\n]*\\]:? )*${words}(\\S+)`, 'm').exec(log)?.[1]);
  return {
    release: after('(?:Loading server plugin|Loading|Enabling) FreeMinecraftModels v'),
    minecraft: after('Starting minecraft server version '),
  };
}

export const minecraftInHistory = (json: string): string | null =>
  asVersion(/"currentVersion"\s*:\s*"[^"]*\(MC: ([^)"]+)\)/.exec(json)?.[1]);
