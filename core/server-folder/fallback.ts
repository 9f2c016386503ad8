import { JAVA_VERSIONS } from '../pack/java/versions';
import type { SettingsFallback } from '../settings/load';
import type { ServerReading } from './reading';
import { compareVersions } from './versions';

/** What a server says for the settings that a project leaves unwritten. */
export function settingsFallbackOf({ versions, settings }: ServerReading): SettingsFallback {
  const { release, minecraft } = versions;
  const client = minecraft && JAVA_VERSIONS.findLast(({ name }) => compareVersions(name, minecraft) <= 0);
  return { ...(client && { minecraft: client.name }), server: { ...settings, release: release ?? '' } };
}
