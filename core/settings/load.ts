import { type Fault, problemsOf } from '../data/sjson/fault';
import { parseSjson } from '../data/sjson/parse';
import {
  type Entry,
  type Json,
  type ValueNode,
  type ValuePath,
  childOf,
  entriesOf,
  nodeAt,
  stringOf,
} from '../data/sjson/tree';
import { numberIn } from '../data/sjson/words';
import { SETTINGS_TYPE } from '../data/types/built-in';
import { type ReadOptions, readValue } from '../data/types/read';
import { keyText } from '../data/types/refine';
import { builtInType } from '../data/types/registry';
import { plainPath } from '../data/types/resource';
import { isEditorKey } from '../data/types/stingray';
import type { Type, TypeOf } from '../data/types/type';
import { isOutputName } from '../files/output-names';
import { folded, isWindowsName } from '../files/paths';
import type { Problem } from '../problems/problem';
import { quote } from '../problems/wording';
import { isPathList, plainEntries } from './include';
import { muteFaults } from './mute-faults';
import { type Mute, SETTINGS_FILE, type ServerSettings, type Settings } from './settings';
import { versionNumbers } from './version';

export interface LoadedSettings {
  settings: Settings;
  /** Each profile's settings, whole. */
  profiles: Map<string, Settings>;
  problems: Problem[];
  /** Set when the file is of a newer format. Nothing of it is used then, and nothing may be built. */
  refusal?: string;
}

/** Stands in for the defaults of what the file leaves unwritten. */
export interface SettingsFallback extends Partial<Pick<Settings, 'minecraft'>> {
  server?: Partial<ServerSettings>;
}

const SAFE_SEGMENT = /^[\p{L}\p{N}_](?:[\p{L}\p{N}_.+ -]{0,62}[\p{L}\p{N}_+-])?$/u;
// Asked for late, since compiling it is a tenth of a worker's start, and few workers read settings.
const fileType = (): TypeOf<'struct'> => builtInType(SETTINGS_TYPE) as TypeOf<'struct'>;
const profileType = (): Type => (fileType().fields.get('profiles') as TypeOf<'dict'>).value;
export const settingsFormat = (): number => fileType().fields.get('format')!.default as number;
export const defaultSettings = (): Settings => settingsOf(profileType().default);

/** Passed over, a lone `include` would ship every model. */
export const SETTINGS_READING: ReadOptions = { takesLonePath: (path) => isPathList(path.at(-1)) };

/** Reads `project.diptych`. A bad value is a problem, and takes its default or, in a profile, the project's value. */
export function loadSettings(text = '', file = SETTINGS_FILE, unwritten: SettingsFallback = {}): LoadedSettings {
  const { root, faults } = parseSjson(text);
  const newer = newerFormat(root);
  if (newer) {
    const refusal = `${file}: ${newer.message} ${newer.fix}`;
    return { settings: defaultSettings(), profiles: new Map(), problems: problemsOf(file, [newer]), refusal };
  }

  const standard = fileType().default as Record<string, object>;
  const beneath = { ...standard, ...unwritten, server: { ...standard.server, ...unwritten.server } } as Json;
  const { value: fallback, faults: misfits } = readValue(root, fileType(), { ...SETTINGS_READING, fallback: beneath });
  const misnamed = new Set(
    nameFaults(root)
      .filter(({ severity }) => !severity)
      .map(({ path }) => path[1]),
  );
  const settings = settingsOf(fallback, unwritten.server?.release);
  const profiles = profileEntries(root)
    .filter(({ key }) => !misnamed.has(key))
    .map(({ key, value: node }) => {
      const { value } = readValue(node, profileType(), { ...SETTINGS_READING, fallback });
      return [key, settingsOf(value, settings.server.release)] as const;
    });
  const problems = problemsOf(file, [...faults, ...misfits, ...settingsFaults(root)]);
  return { settings, profiles: new Map(profiles), problems };
}

/** What can be wrong with settings beyond what their type says. */
export function settingsFaults(root: ValueNode): Fault[] {
  const faultsIn = (node: ValueNode, at: ValuePath): Fault[] => [...muteFaults(node, at), ...releaseFaults(node, at)];
  const inProfiles = profileEntries(root).flatMap(({ key, value }) => faultsIn(value, ['profiles', key]));
  return [...faultsIn(root, []), ...inProfiles, ...nameFaults(root)];
}

export function newerFormat(root: ValueNode): Fault | undefined {
  const node = childOf(root, 'format');
  const ours = settingsFormat();
  const format = numberIn(keyText(node)?.trim() ?? '') ?? ours;
  if (!node || format <= ours) return undefined;
  const message = `These settings are format ${format}, from a newer Diptych. This one reads format ${ours}.`;
  return { code: 'data-invalid', message, fix: 'Update Diptych.', span: node, path: ['format'] };
}

export function plainMute({ code, fault = '', file }: Mute): Mute {
  const id = fault.trim().toLowerCase();
  return { code: code.trim().toLowerCase(), ...(id && { fault: id }), file: plainPath(file) };
}

function settingsOf(value: Json, fallbackRelease = ''): Settings {
  const { minecraft, packId, mute, bake, compact, keepBones, optimize, merge, server } = value as unknown as Settings;
  const { nearEquals, include, extras, version } = value as unknown as Settings;
  const release = versionNumbers(server.release) ? server.release.trim() : fallbackRelease;
  return {
    minecraft,
    packId,
    mute: mute.map(plainMute),
    bake,
    compact,
    keepBones,
    nearEquals: { shrink: plainEntries(nearEquals.shrink), box: plainEntries(nearEquals.box) },
    optimize,
    merge,
    include: plainEntries(include),
    extras: plainEntries(extras),
    version: version.trim(),
    server: { ...server, release },
  };
}

function releaseFaults(settings: ValueNode, at: ValuePath): Fault[] {
  const node = nodeAt(settings, ['server', 'release']);
  const text = (node?.kind === 'scalar' && typeof node.value === 'number' ? node.word : stringOf(node))?.trim();
  if (!node || !text || versionNumbers(text)) return [];
  const message = `The release ${quote(text)} is not a version of FreeMinecraftModels, so it is not used.`;
  const fix = 'Write the version that the server’s console shows, such as "2.16.0".';
  return [{ code: 'data-invalid', message, fix, span: node, path: [...at, 'server', 'release'] }];
}

function profileEntries(root: ValueNode): Entry[] {
  const profiles = childOf(root, 'profiles');
  return profiles?.kind === 'object' ? [...entriesOf(profiles).values()].filter(({ key }) => !isEditorKey(key)) : [];
}

/** A profile's name becomes a folder, on any system. */
function nameFaults(root: ValueNode): Fault[] {
  const holders = new Map<string, string>();
  return profileEntries(root).flatMap(({ key, keySpan: span }) => {
    const fault = (reason: string, fix: string): Fault[] => {
      const message = `The profile ${quote(key)} ${reason}, so it is left out.`;
      return [{ code: 'data-invalid', message, fix, span, path: ['profiles', key] }];
    };
    if (!SAFE_SEGMENT.test(key) || !isWindowsName(key))
      return fault('cannot be a folder’s name', 'Name it with letters, digits, - and _.');
    const holder = holders.get(folded(key));
    if (holder !== undefined) return fault(`would share a folder with ${quote(holder)}`, 'Rename one.');
    holders.set(folded(key), key);
    if (!isOutputName(key)) return [];
    const message = `The profile ${quote(key)} has a name that a build without a profile may need, so the two cannot always share an output folder.`;
    return [{ code: 'data-invalid', severity: 'warning', message, fix: 'Rename it.', span, path: ['profiles', key] }];
  });
}
