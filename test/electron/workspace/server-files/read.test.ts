import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { localDisk } from '#electron/workspace/disk/local-disk';
import { openServer, withServer } from '#electron/workspace/server/open';
import { readServer } from '#electron/workspace/server-files/read';
import { memoryDisk } from '#test/support/memory-disk';
import { BOSSES, ELITE, FMM, bossPlaying, jarOf, mobWith, readingOf, serverFiles } from '#test/support/server-files';
import { describeWithSshd, trustedHost } from '#test/support/sftp';
import { projectForTest } from '#test/support/studio-client';

const LOG = [
  '[10:00:00] [Server thread/INFO]: Starting minecraft server version 1.21.8',
  '[10:00:01] [Server thread/INFO]: [FreeMinecraftModels] Loading server plugin FreeMinecraftModels v2.3.17',
].join('\r\n');
const HISTORY = '{"oldVersion":"1.21.4-1 (MC: 1.21.4)","currentVersion":"1.21.11-69 (MC: 1.21.11)"}';

/** Notes the path of each listing and each read, and counts the bytes. */
function recording(disk) {
  const seen = { listed: new Set(), read: new Set(), bytes: 0 };
  const counted = (path, bytes) => (seen.read.add(path), (seen.bytes += bytes.length), bytes);
  const recorder = {
    stat: disk.stat,
    list: (folder) => (seen.listed.add(folder), disk.list(folder)),
    readPart: async (path, ...part) => counted(path, await disk.readPart(path, ...part)),
    async *read(path) {
      for await (const chunk of disk.read(path)) yield counted(path, chunk);
    },
  };
  return { disk: recorder, seen };
}

test.each([
  ['nothing', {}, null, null],
  ['a jar of any name', { 'plugins/x (1).JAR': jarOf('FreeMinecraftModels', '2.10') }, '2.10', null],
  ['another plugin’s jar', { 'plugins/FreeMinecraftModels.jar': jarOf('Other', '2.9.0') }, null, null],
  ['a remapped copy', { 'plugins/.paper-remapped/fmm.jar': jarOf('FreeMinecraftModels', '2.9.0') }, null, null],
  ['a damaged jar and a log', { 'plugins/fmm.jar': 'PK', 'logs/latest.log': LOG }, '2.3.17', '1.21.8'],
  ['a jar, before the log', serverFiles({ 'logs/latest.log': LOG }), '2.16.0', '1.21.8'],
  [
    'a player’s words',
    { 'logs/latest.log': '[1] [Chat/INFO]: <Al> Starting minecraft server version 1.8' },
    null,
    null,
  ],
  ['Paper’s history', { 'version_history.json': HISTORY, 'versions/26.1/p.jar': '' }, null, '1.21.11'],
  ['Paper’s versions', { 'versions/1.21.9/p.jar': '', 'versions/1.21.10/p.jar': '' }, null, '1.21.10'],
])('the versions, from %s', async (_, files, release, minecraft) => {
  expect((await readingOf(files)).versions).toEqual({ release, minecraft });
});

describe('the plugin’s settings', () => {
  const configured = (text, release) => readingOf(serverFiles({ [`${FMM}/config.yml`]: text }, release));

  test.each([
    ['2.16.0', 'sendCustomModelsToBedrockClientsV2: false', 1],
    ['2.16.0', 'sendCustomModelsToBedrockClients: false', 0],
    ['2.7.0', '', 0],
    ['2.6.9', 'sendCustomModelsToBedrockClientsV2: true', 1],
    ['2.3.17', 'sendCustomModelsToBedrockClients: true', 0],
    ['2.1.1-SNAPSHOT', 'doNotSendCustomModelsToBedrockClients: true', 1],
    ['2.1.1-SNAPSHOT', '', 0],
    ['unknown', 'sendCustomModelsToBedrockClients: "false"', 1],
    ['unknown', '', 0],
  ])('on %s, "%s" hides Bedrock’s models %i times', async (release, text, count) => {
    const { problems, settings } = await configured(text, release);
    expect(problems).toMatchObject(
      Array(count).fill({ code: 'server-setting', editions: ['bedrock'], onServer: true }),
    );
    expect(settings).toEqual(count ? { sendCustomModelsToBedrockClientsV2: false } : {});
  });

  test('only the plugin’s own keys are taken, and those that hide something are reported at their lines', async () => {
    const { settings, problems } = await configured(
      'pack: own\nparticleEffectsEnabled: false\nmaxParticlesPerEmitter: "50"\nmaxModelViewDistance: 0\ndeathBlendTicks: 9',
    );
    expect(settings).toEqual({ particleEffectsEnabled: false, maxParticlesPerEmitter: 50, deathBlendTicks: 9 });
    expect(problems.map(({ places }) => places[0].line)).toEqual([2, 4]);
  });

  test('a broken file is one problem', async () => {
    expect((await configured('a: [', '2.3.17')).problems).toMatchObject([{ code: 'data-invalid' }]);
  });
});

test.each([
  ['2.10.1', 'Models'],
  ['2.16.0', 'models'],
])('of two models folders, %s loads %s', async (release, name) => {
  const files = { [`${FMM}/Models/a.bbmodel`]: '', [`${FMM}/models/a.bbmodel`]: '' };
  expect((await readingOf(serverFiles(files, release))).modelFiles).toEqual([`${FMM}/${name}/a.bbmodel`]);
});

const NEEDED = {
  'plugins/renamed.jar': jarOf('FreeMinecraftModels', '2.16.0'),
  'plugins/large.jar': jarOf('Large', '1.0', { 'data.bin': [randomBytes(4_000_000), { level: 0 }] }),
  'version_history.json': HISTORY,
  'plugins/ResourcePackManager/config.yml': 'priorityOrder:\n- EliteMobs\n- FreeMinecraftModels # ours\n',
  [`${FMM}/models/worn.bbmodel`]: mobWith('roar'),
  [`${BOSSES}/a.yml`]: `customModel: worn\n${bossPlaying('roar')}`,
};
const OTHERS = {
  'server.properties': 'rcon.password=secret',
  'logs/latest.log': LOG,
  'world/playerdata/a.dat': '',
  'plugins/Other/config.yml': '',
  [`${ELITE}/data/players.yml`]: '',
  [`${FMM}/output/a.yml`]: '',
  [`${FMM}/models/unworn.bbmodel`]: mobWith(),
};

test('nothing is opened but what bears on models, and of a large jar only its end', async () => {
  const { disk, seen } = recording(localDisk(projectForTest({ ...NEEDED, ...OTHERS }).root));
  const reading = await readServer({ disk });
  expect(reading.priorityOrder).toEqual(['EliteMobs', 'FreeMinecraftModels']);
  expect([...reading.animations]).toEqual([[`${FMM}/models/worn.bbmodel`, ['roar']]]);
  expect([...seen.read].sort()).toEqual(Object.keys(NEEDED).sort());
  expect([...seen.listed].sort()).toEqual(['plugins', ELITE, BOSSES, FMM, `${FMM}/models`, `${FMM}/scripts`]);
  expect(seen.bytes).toBeLessThan(100_000);

  seen.read.clear();
  expect(await readServer({ disk }, { last: reading })).toEqual(reading);
  expect([...seen.read]).toEqual([]);
});

test('a jar whose directory is longer than its fetched end is read too', async () => {
  const classes = Array.from({ length: 2000 }, (_, i) => [`com/example/Class${i}.class`, new Uint8Array(1)]);
  const { root } = projectForTest({
    'plugins/a.jar': jarOf('FreeMinecraftModels', '2.15.1', Object.fromEntries(classes)),
  });
  expect((await readServer({ disk: localDisk(root) })).versions.release).toBe('2.15.1');
});

test('a closed file is one problem, and a lost connection is no reading at all', async () => {
  const { disk } = memoryDisk(serverFiles({ [`${BOSSES}/a.yml`]: '', [`${BOSSES}/b.yml`]: '' }));
  const failing = (code) => ({
    ...disk,
    read: (path) => {
      if (path.endsWith('a.yml')) throw Object.assign(new Error(code), { code });
      return disk.read(path);
    },
  });
  expect(await readServer({ disk: failing('EACCES') })).toMatchObject({
    problems: [{ code: 'file-unreadable', file: `${BOSSES}/a.yml`, onServer: true }],
    texts: [{ file: `${BOSSES}/b.yml` }],
  });
  await expect(readServer({ disk: failing('ECONNRESET') })).rejects.toThrow('ECONNRESET');
});

describeWithSshd('over SFTP', () => {
  test('a server reads as it does on this machine', async () => {
    const { root } = projectForTest({ ...NEEDED, ...OTHERS });
    const host = await trustedHost();
    const distant = await withServer(openServer(host.address(root), {}), readServer);
    expect(distant.versions).toEqual({ release: '2.16.0', minecraft: '1.21.11' });
    expect(distant).toEqual(await readServer({ disk: localDisk(root) }));
  });
});
