import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ZIP, build, check, readZip, runCli, snapshotOf } from '#test/support/cli';
import { MODELS, inModels, installing, modelText, openedFor } from '#test/support/install';
import { modelOf, pngOf } from '#test/support/models';
import { projectForTest } from '#test/support/studio-client';
import { LiveProject } from '#electron/workspace/project/live-project';
import { installProject } from '#electron/workspace/server/install';

const including = (...entries) => ({ 'project.diptych': `packId = "town" include = ${JSON.stringify(entries)}` });
const filesOf = ({ models }) => models.map(({ file }) => file);
const FILES = {
  'mobs/wild/fox.bbmodel': modelOf(),
  'mobs/wild/fox.yml': 'name: Fox\n',
  'mobs/wild/loose.png': pngOf(),
  'mobs_old/owl.bbmodel': modelOf(),
  'wip/cut.bbmodel': '{',
  'wip/cut.yml': 'name: [',
  'wip/promo.png': pngOf(),
};

test('a build takes only what is included, and a check still shows the rest', async () => {
  const project = projectForTest({ ...FILES, ...including('mobs') });
  const built = await build(project, '--bake', '--strict');
  expect(built).toMatchObject({ status: 0, diagnostics: [], models: [{ id: 'fox' }], unreadable: [] });
  expect(readZip(project.out, ZIP).paths.filter((path) => path.includes('owl'))).toEqual([]);
  const shipped = Object.keys(snapshotOf(join(project.out, 'models')));
  expect(shipped.sort()).toEqual(['mobs/wild/fox.fmmodel', 'mobs/wild/fox.yml', 'mobs/wild/loose.png']);

  const checked = await check(project);
  expect(checked.status).toBe(1);
  expect(new Set(checked.diagnostics.map(({ file }) => file))).toEqual(new Set(['wip/cut.bbmodel', 'wip/cut.yml']));
  expect(checked.models).toEqual([
    { id: 'fox', file: 'mobs/wild/fox.bbmodel' },
    { id: 'owl', file: 'mobs_old/owl.bbmodel', included: false },
  ]);
  const { stdout } = await runCli(project, ['build', project.root, '--out', project.out]);
  expect(stdout).toContain('include leaves out mobs_old/owl.bbmodel and wip/cut.bbmodel.');
});

test('a build converts no other model, and counts only the scripts that its own models run', async () => {
  const unfinished = { 'wip/walk.scenario': '{{', 'scripts/new.lua': 'return {{', 'wip/output/m.bbmodel': modelOf() };
  const project = projectForTest({ ...FILES, ...unfinished, ...including('mobs') });
  expect(await build(project, '--strict')).toMatchObject({ status: 0, diagnostics: [] });

  const live = new LiveProject(project.root, { includedOnly: true });
  onTestFinished(() => live.close());
  await live.settled();
  expect(live.progress).toEqual([1, 1]);
  expect(live.state().models.map(({ status }) => status)).toEqual(['ready', 'pending', 'pending']);

  project.write({ 'mobs/wild/fox.yml': 'scripts: [new]\n' });
  expect((await build(project)).diagnostics).toMatchObject([{ code: 'script-syntax', file: 'scripts/new.lua' }]);
});

test('a lone path is a list of one, and a number is a folder’s name', async () => {
  const settings = 'include = "mobs" profiles = { old = { include = "mobs_old" } year = { include = [2024] } }';
  const project = projectForTest({ ...FILES, '2024/elk.bbmodel': modelOf(), 'project.diptych': settings });
  const built = await build(project, '--strict');
  expect([built.status, ...filesOf(built)]).toEqual([0, 'mobs/wild/fox.bbmodel']);
  expect(filesOf(await build(project, '--all-profiles'))).toEqual(['mobs_old/owl.bbmodel', '2024/elk.bbmodel']);
});

test('what browser mode has exported is no part of the project, even before its first build', async () => {
  const project = projectForTest({ 'fox.bbmodel': modelOf(), 'diptych-out/pictures/fox.png': pngOf() });
  await build(project, '--bake');
  expect(Object.keys(snapshotOf(join(project.out, 'models')))).toEqual(['fox.fmmodel']);
});

test('an entry may be written in any case and with any slashes, and a profile may have its own', async () => {
  const entries = ['MOBS\\Wild\\', './mobs/', '/mobs//wild/Fox.bbmodel'];
  const profiles = entries.map((entry, index) => `p${index} = { include = [${JSON.stringify(entry)}] }`);
  const settings = `include = ["mobs_old"] profiles = { ${profiles.join(' ')} }`;
  const built = await build(projectForTest({ ...FILES, 'project.diptych': settings }), '--all-profiles');
  expect(built.diagnostics).toEqual([]);
  expect(filesOf(built)).toEqual(entries.map(() => 'mobs/wild/fox.bbmodel'));
});

test('an entry that matches no model is a warning that says what was meant', async () => {
  const project = projectForTest({ ...FILES, ...including('mobs', 'mob_old', 'fox', 'mobs/*') });
  const { diagnostics } = await build(project);
  expect(diagnostics.map(({ code, fix }) => [code, fix])).toEqual([
    ['include-mismatch', 'Did you mean "mobs_old"?'],
    ['include-mismatch', 'Did you mean "mobs/wild/fox.bbmodel"?'],
    ['include-mismatch', expect.stringContaining('Wildcards')],
  ]);
});

test.each(['2.10', '2.16'])('a model that is left out takes no id from another, on %s', async (release) => {
  const files = { 'a/fox.bbmodel': modelText(1), 'z/fox.bbmodel': modelText(2), ...including('a') };
  const built = await build(projectForTest(files), '--release', release);
  expect(built).toMatchObject({ status: 0, diagnostics: [], models: [{ file: 'a/fox.bbmodel' }] });
});

test('a bow that is included in part is a warning', async () => {
  const states = ['a/yew_idle', 'a/yew_draw_start', 'a/yew_draw_half', 'b/yew_draw_full', 'a/ox_idle', 'b/ox_charged'];
  const files = states.flatMap((state) => [
    [`${state}.bbmodel`, modelOf()],
    [`${state}.json`, {}],
  ]);
  const { diagnostics } = await build(projectForTest({ ...Object.fromEntries(files), ...including('a') }));
  expect(diagnostics.filter(({ code }) => code === 'include-mismatch')).toMatchObject([
    { fault: 'bow-split', places: [{ path: 'b/yew_draw_full.bbmodel' }] },
  ]);
});

describe('an install', () => {
  const TWO = {
    'mobs/fox.bbmodel': modelText(),
    'mobs/fox.yml': 'name: Fox\n',
    'wip/owl.bbmodel': modelText(),
    'wip/owl.yml': 'name: Owl\n',
  };

  test.each([modelText(), '{'])(
    'removes what it installed and is now left out, and keeps other people’s',
    async (owl) => {
      const { project, server, install } = installing(
        { ...TWO, ...including() },
        inModels({ 'elk.bbmodel': modelText() }),
      );
      await install();
      project.write({ ...including('mobs/fox.bbmodel'), 'wip/owl.bbmodel': owl });
      const { removed, kept } = await install();
      expect([removed.toSorted(), kept]).toEqual([[`${MODELS}wip/owl.bbmodel`, `${MODELS}wip/owl.yml`], []]);
      expect(Object.keys(server.models())).toEqual(['elk.bbmodel', 'mobs/fox.bbmodel', 'mobs/fox.yml']);
      expect(server.packedIds()).toEqual(['elk', 'fox']);
    },
  );

  test('removes nothing for an entry that is half typed, or that takes no model at all', async () => {
    const { project, install } = installing({ ...TWO, ...including() });
    await install();
    project.write(including('mobs', 'wi'));
    await expect(install({ unattended: true })).rejects.toThrow('include lists "wi"');
    project.write(including('wi'));
    await expect(install()).rejects.toThrow('include takes none');
  });

  test('from the server’s own models folder still packs every model that the server loads', async () => {
    const { project, server } = installing({}, inModels({ ...TWO, ...including('mobs') }));
    await installProject(server, await openedFor(server, { ...project, root: join(server.root, MODELS) }));
    expect(server.packedIds()).toEqual(['fox', 'owl']);
  });
});
