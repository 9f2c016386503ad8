import { expect, it, onTestFinished } from 'vitest';
import { LiveProject } from '#electron/workspace/project/live-project';
import { fixApi } from '#electron/workspace/studio/fixes';
import { Session } from '#electron/workspace/studio/session';
import { SHOP_TYPE, mobOf, modelWith, shopOf } from '#test/support/catalogue';
import { check, runCli } from '#test/support/cli';
import { fixed } from '#test/support/fixes';
import { projectForTest } from '#test/support/studio-client';

const posed = (...pairs) => shopOf(...pairs.map(([model, pose]) => mobOf(model, `pose = "${pose}"`)));
const asSaved = (text) => `\uFEFF// Mine\r\n${text.replaceAll('\n', '\r\n')}`;
const FILES = {
  'shop.type': SHOP_TYPE,
  'fox.bbmodel': modelWith('idle', 'Walk'),
  'owl.bbmodel': modelWith('idle', 'Walk'),
  'a.shop': asSaved(posed(['FOX', 'Walk'], ['owl', 'Walk'], ['fox', 'idle'])),
};

it('a catalogue follows a fix that renames an animation, and goes back with it', async () => {
  const project = projectForTest(FILES);
  const fix = (...flags) => runCli(project, ['fix', project.root, ...flags]);
  const faults = async () => (await check(project)).diagnostics.filter(({ file }) => file === 'a.shop');

  expect((await fix('--file', 'fox.bbmodel')).stdout).toContain(
    'mobs[0].pose, an animation of fox.bbmodel: "Walk" → "walk"',
  );
  expect(project.read('a.shop')).toBe(asSaved(posed(['FOX', 'walk'], ['owl', 'Walk'], ['fox', 'idle'])));
  expect(await faults()).toEqual([]);

  await fix('--undo');
  expect(Object.keys(FILES).map((file) => project.read(file))).toEqual(Object.values(FILES));
  project.write({ 'owl.bbmodel': modelWith('idle') });
  expect(await faults()).toMatchObject([
    { code: 'data-invalid', message: expect.stringContaining('owl.bbmodel has no') },
  ]);
}, 60_000);

it('a catalogue keeps to the animation that it played, whatever else is fixed', () => {
  const follow = (animations, pose, options) =>
    /pose = "(.*?)"/.exec(
      fixed({ ...FILES, 'fox.bbmodel': modelWith(...animations), 'a.shop': posed(['fox', pose]) }, options).after[
        'a.shop'
      ],
    )[1];
  expect(follow(['wave', 'wave'], 'wave')).toBe('wave');
  expect(follow(['Walk'], 'walk')).toBe('walk');
  expect(follow(['Walk'], 'Wlak')).toBe('walk');
  expect(follow(['Wave', 'wave'], 'Wave', { choice: 'Number all but one of each name' })).toBe('Wave_2');
});

it('a dict that is keyed by animations has its keys renamed, and keeps its values', () => {
  const type = SHOP_TYPE.replace('more =', 'next = { type = ":dict" key = "#animation" value = "#animation" } more =');
  const shop = (next) => shopOf(mobOf('fox', `next = { ${next} }`));
  const run = (next) => fixed({ 'shop.type': type, 'fox.bbmodel': FILES['fox.bbmodel'], 'a.shop': shop(next) });
  expect(run('Walk = "idle" idle = "Walk"').after['a.shop']).toBe(shop('walk = "idle" idle = "walk"'));
  expect(run('"Walk" = "Walk"').after['a.shop']).toBe(shop('"walk" = "walk"'));
  expect(run('Walk = "idle" walk = "idle"').plan).toMatchObject({
    files: [],
    skipped: [{ file: 'fox.bbmodel', reason: expect.stringContaining('has mobs[0].next.walk already') }],
  });
});

it('a model is left alone while a catalogue that would follow it has a syntax error', () => {
  const { plan } = fixed({ ...FILES, 'a.shop': posed(['fox', 'Walk']).slice(0, -1) });
  expect(plan.files.map(({ file }) => file)).toEqual(['owl.bbmodel']);
  expect(plan.skipped).toEqual([{ file: 'fox.bbmodel', reason: expect.stringContaining('a.shop names an animation') }]);
});

it('a model and its catalogue change together or not at all', async () => {
  const project = projectForTest(FILES);
  const [session, live] = [new Session(), new LiveProject(project.root, { cache: false })];
  const api = fixApi(session);
  session.switchTo(live);
  onTestFinished(() => session.switchTo(undefined));
  const requests = ['fox.bbmodel', 'owl.bbmodel'].map((file) => ({ code: 'state-name-case', file }));
  const pathsOf = (list) => list.map(({ file }) => file).sort();

  live.setUnsaved('a.shop', '');
  const held = await api.planFixes(requests);
  expect([held.files, pathsOf(held.skipped)]).toEqual([[], ['a.shop', 'fox.bbmodel', 'owl.bbmodel']]);

  live.setUnsaved('a.shop', undefined);
  live.setUnsaved('fox.bbmodel', FILES['fox.bbmodel']);
  const partly = await api.planFixes(requests);
  expect([pathsOf(partly.files), pathsOf(partly.skipped)]).toEqual([['a.shop', 'owl.bbmodel'], ['fox.bbmodel']]);
  expect(partly.files.find(({ file }) => file === 'a.shop').changes).toHaveLength(1);
}, 60_000);
