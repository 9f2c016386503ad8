import { readDataText } from '#core/checks/data-files';
import type { ProfileSummary } from '#core/contract/project';
import type { ProjectFiles } from '#core/files/host';
import { FileRefused } from '#core/files/refusal';
import { type Problem, problem } from '#core/problems/problem';
import { listed, quote } from '#core/problems/wording';
import { settingsFallbackOf } from '#core/server-folder/fallback';
import type { ServerReading } from '#core/server-folder/reading';
import { compactingObstacle } from '#core/settings/compacting';
import { type SettingsFallback, loadSettings } from '#core/settings/load';
import { type ServerSettings, SETTINGS_FILE, type Settings } from '#core/settings/settings';

/** Which of a project's settings to work with. */
export interface SettingsChoice {
  profile?: string;
  overrides?: Partial<Pick<Settings, 'minecraft' | 'bake' | 'compact' | 'optimize'> & Pick<ServerSettings, 'release'>>;
  /** What its files say holds where neither an override nor the settings file says anything. */
  server?: ServerReading;
  /** Settings that cannot compact are then a problem and no refusal, so that a window can open to mend them. */
  lenient?: boolean;
  /** The models are for someone else's server. */
  forPackage?: boolean;
}

export interface ProjectSettings {
  settings: Settings;
  profiles: ProfileSummary[];
  /** The packs that the project or any profile merges. */
  everMerged: string[];
  problems: Problem[];
  /** False when the file is so broken that the settings are a guess. */
  sound: boolean;
  /** Why no work should be done with these settings, if so. */
  refusal?: string;
}

export function readSettings(
  files: ProjectFiles,
  { profile, overrides = {}, server, lenient, forPackage }: SettingsChoice = {},
): ProjectSettings {
  const loaded = load(files, server && settingsFallbackOf(server));
  const profiles = [...loaded.profiles].map(([name, { minecraft, bake, compact, optimize, include }]) => ({
    name,
    minecraft,
    bake: bake || compact,
    compact,
    optimize,
    include,
  }));
  const chosen = profile === undefined ? loaded.settings : loaded.profiles.get(profile);
  const written = chosen ?? loaded.settings;
  const { release = written.server.release, ...others } = overrides;
  const given = Object.entries(others).filter(([, value]) => value !== undefined);
  const fault = loaded.problems.find(({ code }) => code === 'sjson-syntax' || code.startsWith('file-'));
  const refusal = loaded.refusal ?? (chosen ? undefined : unknownProfile(profile!, [...loaded.profiles.keys()], fault));
  const own: Settings = { ...written, ...Object.fromEntries(given), server: { ...written.server, release } };
  const asked = forPackage ? forBuyers(own) : own;
  const obstacle = asked.compact ? compactingObstacle(asked) : undefined;
  return {
    settings: { ...asked, bake: asked.bake || asked.compact, compact: asked.compact && !obstacle },
    profiles,
    everMerged: [loaded.settings, ...loaded.profiles.values()].flatMap(({ merge }) => merge),
    problems: [
      ...loaded.problems,
      ...(obstacle ? [problem('data-invalid', SETTINGS_FILE, { ...obstacle, places: [{ path: 'compact' }] })] : []),
    ],
    sound: !refusal && !fault,
    refusal: refusal ?? (obstacle && !lenient ? `${obstacle.message} ${obstacle.fix}` : undefined),
  };
}

/** A buyer's server makes its own pack, and may show particles where the seller's does not. */
function forBuyers(settings: Settings): Settings {
  const server: ServerSettings = { ...settings.server, pack: 'own', particleEffectsEnabled: true };
  return { ...settings, bake: true, compact: false, optimize: false, merge: [], server };
}

function load(files: ProjectFiles, unwritten?: SettingsFallback): ReturnType<typeof loadSettings> {
  try {
    return loadSettings(readDataText(files, SETTINGS_FILE), files.read(SETTINGS_FILE)?.path, unwritten);
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    return { ...loadSettings(undefined, undefined, unwritten), problems: [error.toProblem(SETTINGS_FILE)] };
  }
}

function unknownProfile(name: string, profiles: string[], fault?: Problem): string {
  if (fault) return `${SETTINGS_FILE} is broken, and gives no profile ${quote(name)}. ${fault.message}`;
  const known = profiles.length > 0 ? `It has ${listed(profiles.map(quote), 8)}.` : 'It has none.';
  return `${SETTINGS_FILE} has no profile ${quote(name)}. ${known}`;
}
