import { describe, expect, test } from 'vitest';
import { builtInType } from '#core/data/types/registry';
import { JAVA_VERSIONS } from '#core/pack/java/versions';
import { defaultSettings, loadSettings } from '#core/settings/load';

test('a project without settings has the documented defaults', () => {
  expect(loadSettings(undefined)).toEqual({ settings: defaultSettings(), profiles: new Map(), problems: [] });
  expect(defaultSettings()).toEqual({
    minecraft: '1.21.11',
    packId: '',
    mute: [],
    bake: false,
    compact: false,
    keepBones: [],
    nearEquals: { shrink: [], box: [] },
    optimize: false,
    merge: [],
    include: [],
    extras: [],
    version: '',
    server: {
      release: '',
      pack: 'unknown',
      curves: 'release',
      particleEffectsEnabled: true,
      maxParticlesPerEmitter: 100,
      maxParticlesPerViewer: 400,
      sendCustomModelsToBedrockClientsV2: true,
      filmicMode: false,
      idleWalkBlendTicks: 5,
      deathBlendTicks: 4,
      longIdleMinSeconds: 15,
      longIdleMaxSeconds: 45,
      weightedTurning: true,
      turnSpeedCap: 30,
      turnAcceleration: 6,
    },
  });
});

test('the settings offer exactly the Java versions that the pack writer knows', () => {
  expect(builtInType('diptych/settings').fields.get('minecraft').cases).toEqual(JAVA_VERSIONS.map(({ name }) => name));
});

test('settings as people type them read as clean ones do', () => {
  const clean =
    'minecraft = "26.1" bake = true mute = [{ code = "file-stray" file = "a/b.txt" }] server = { curves = "blockbench" maxParticlesPerViewer = 9 }';
  const typed =
    '\uFEFFformat: "1",\r\nminecraft: 26.1 // new\r\nbake = "True" mute = [{ code = "File-Stray" file = ".\\\\a\\\\b.txt" }] server = { curves = "Blockbench" maxParticlesPerViewer = " 9" }';
  expect(loadSettings(typed)).toEqual(loadSettings(clean));
  expect(loadSettings(clean)).toMatchObject({ settings: { minecraft: '26.1', bake: true }, problems: [] });
});

test('a bad value is a problem and takes its default, and the rest takes effect', () => {
  const { settings, problems } = loadSettings(
    'bake = true\nserver = { maxParticlesPerEmitter = "many" filmicMode = true }',
  );
  expect(settings).toMatchObject({ bake: true, server: { maxParticlesPerEmitter: 100, filmicMode: true } });
  expect(problems).toMatchObject([
    {
      code: 'data-invalid',
      file: 'project.diptych',
      places: [{ path: 'server.maxParticlesPerEmitter', line: 2, column: 37 }],
    },
  ]);
});

test('a newer format is refused, and none of it is used', () => {
  const { settings, problems, refusal } = loadSettings('format = 2 bake = true later = 1');
  expect(settings).toEqual(defaultSettings());
  expect(refusal).toMatch(/format 2, from a newer Diptych/);
  expect(problems).toMatchObject([{ severity: 'error', fix: 'Update Diptych.' }]);
});

test('a mute of an unknown code is a warning that suggests the nearest', () => {
  expect(loadSettings('mute = [{ code = "file-stary" }]').problems).toMatchObject([
    { severity: 'warning', fix: 'Did you mean "file-stray"?' },
  ]);
});

describe('profiles', () => {
  test('change what they name and keep the rest of the project’s settings', () => {
    const { settings, profiles } = loadSettings(`bake = true merge = ["a"] server = { filmicMode = true }
      profiles = { old = { minecraft = "1.21.4" merge = [] server = { pack = "own" } } }`);
    expect(settings).toMatchObject({ minecraft: '1.21.11', merge: ['a'], server: { pack: 'unknown' } });
    expect(profiles.get('old')).toEqual({
      ...settings,
      minecraft: '1.21.4',
      merge: [],
      server: { ...settings.server, pack: 'own' },
    });
  });

  test('fall back on the project’s value for a bad one', () => {
    const { profiles, problems } = loadSettings('minecraft = "26.1" profiles = { a = { minecraft = "1.8" } }');
    expect(profiles.get('a').minecraft).toBe('26.1');
    expect(problems).toMatchObject([{ places: [{ path: 'profiles.a.minecraft' }] }]);
  });

  test.each(['..', 'a/b', 'a\\b', '', '.hidden', 'c:', 'NUL', 'dot.', 'OK'])('cannot be named %j', (name) => {
    const { profiles, problems } = loadSettings(`profiles = { ok = {} ${JSON.stringify(name)} = {} }`);
    expect([...profiles.keys()]).toEqual(['ok']);
    expect(problems).toMatchObject([{ code: 'data-invalid', severity: 'error' }]);
  });

  test.each(['1.21.4', 'old clients', 'été', '__proto__'])('can be named %j', (name) => {
    expect([...loadSettings(`profiles = { "${name}" = {} }`).profiles.keys()]).toEqual([name]);
  });
});
