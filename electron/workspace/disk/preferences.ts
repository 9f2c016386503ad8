// What Diptych remembers about this user. It is kept outside every project, so no project can grant itself anything.
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '#core/files/json';
import { textOf } from '#core/files/text';
import { realPathOf } from './bounds';
import { replaceFile } from './replace-file';

const FORMAT = 1;

const Memory = v.looseObject({
  root: v.string(),
  /** The export folder. */
  out: v.optional(v.string()),
  packageFolder: v.optional(v.string()),
  /** Places outside the project that the user lets it read. */
  allowedPaths: v.optional(v.array(v.string()), () => []),
  server: v.optional(
    v.looseObject({
      /** A folder or an SFTP address. */
      where: v.string(),
      /** A key file. */
      identity: v.optional(v.string()),
      /** Encrypted by the system's keychain, in base64. */
      secret: v.optional(v.object({ kind: v.picklist(['password', 'passphrase']), sealed: v.string() })),
    }),
  ),
});

const Preferences = v.looseObject({
  format: v.number(),
  /** The latest first. */
  recent: v.optional(v.array(v.string()), () => []),
  /** The project that was open when the app last quit. */
  lastProject: v.optional(v.string()),
  projects: v.optional(v.array(Memory), () => []),
  /** Where each of the system's dialogs was last used. */
  dialogFolders: v.optional(v.record(v.string(), v.string())),
  window: v.optional(
    v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number(), maximised: v.boolean() }),
  ),
});

export type Preferences = v.InferOutput<typeof Preferences>;
export type ProjectMemory = v.InferOutput<typeof Memory>;

/** Where Electron keeps an app's data, so that the command line finds the same file. */
export function configFolder(): string {
  const { DIPTYCH_CONFIG, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (DIPTYCH_CONFIG) return resolve(DIPTYCH_CONFIG);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Diptych');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Diptych');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Diptych');
}

// Not "preferences": Chromium keeps a file of that name in the same folder.
const preferencesFile = (): string => join(configFolder(), 'diptych.json');

export const readPreferences = (): Preferences => readStored() ?? v.parse(Preferences, { format: FORMAT });

/** Keeps the fields and the format number of a later release. A damaged file is set aside, not overwritten. */
export function updatePreferences(change: (preferences: Preferences) => Partial<Preferences>): void {
  const file = preferencesFile();
  if (existsSync(file) && !readStored()) renameSync(file, `${file}.damaged`);
  const preferences = readPreferences();
  mkdirSync(configFolder(), { recursive: true });
  replaceFile(file, JSON.stringify({ ...preferences, ...change(preferences) }, null, 2));
}

export function memoryOf(root: string): ProjectMemory {
  return readPreferences().projects.find((memory) => memory.root === root) ?? { root, allowedPaths: [] };
}

export function remember(root: string, facts: Partial<ProjectMemory>): void {
  updatePreferences(({ projects }) => ({
    projects: [...projects.filter((memory) => memory.root !== root), { ...memoryOf(root), ...facts }],
  }));
}

/** What a project may read outside its folder: what was `given` for this run, and what the user allowed for good. */
export function allowedPathsFor(folder: string, given: readonly string[] = []): string[] {
  return [...given, ...memoryOf(realPathOf(folder)).allowedPaths];
}

function readStored(): Preferences | undefined {
  if (!existsSync(preferencesFile())) return undefined;
  const json = parseJson(textOf(readFileSync(preferencesFile())));
  const stored = json.fault ? undefined : v.safeParse(Preferences, json.value);
  return stored?.success ? stored.output : undefined;
}
