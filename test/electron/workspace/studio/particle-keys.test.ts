import { expect, it } from 'vitest';
import { effectOf, emitting, particleKeyOf } from '#test/support/effects';
import { animationOf, modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

const IDLE = { name: 'idle', index: 0 };
const KEY = { animation: IDLE, time: 0.5, effect: 'glow', locator: '', file: 'glow.json' };
const adding = ({ model = 'm.bbmodel', ...fields }) => ({ model, add: { ...KEY, ...fields } });
const bare = (fields) => ({ name: 'idle', loop: 'loop', length: 1, ...fields });
const asSaved = (animations) =>
  `\uFEFF${JSON.stringify(modelOf({ animations }), null, '\t').replace('"length": 1', '"length": 1.00').replaceAll('\n', '\r\n')}`;

/** Whether `after` is `before` with one stretch put in. */
function onlyGains(before, after) {
  const start = [...before].findIndex((letter, index) => letter !== after[index]);
  return after.length > before.length && after.endsWith(before.slice(start));
}

it('adds a particle key to each form of animation, keeps every other byte, and takes it back', async () => {
  const project = projectForTest({ 'glow.json': effectOf(), 'm.bbmodel': asSaved([]) });
  const { workspace } = await studioForTest(project);
  const forms = [
    [[], []],
    [[animationOf('idle')], []],
    [[bare()], []],
    [[bare({ bones: { effects: [particleKeyOf(0)] } })], ['spark at 0']],
    [[bare({ animators: { effects: { type: 'effect' } } })], []],
    [[emitting('idle', [particleKeyOf(0)])], ['spark at 0']],
    [[emitting('idle', [particleKeyOf('0.5')])], ['spark at 0.5']],
  ];
  for (const [animations, others] of forms) {
    const before = asSaved(animations);
    project.write({ 'm.bbmodel': before });
    await workspace.changeParticleKey(adding({ animation: animations[0] && IDLE }));
    const { source, effects } = await workspace.getPreview('m.bbmodel');
    const keys = source.animations[0].particleKeys.map(({ effect, time }) => `${effect} at ${time}`);
    expect([keys, effects.effects.map(({ file }) => file)]).toEqual([[...others, 'glow at 0.5'], ['glow.json']]);
    expect(onlyGains(before, project.read('m.bbmodel'))).toBe(true);
    await workspace.undoFixes();
    expect(project.read('m.bbmodel')).toBe(before);
  }
}, 60_000);

it.each(['4.10', '5.0'])(
  'makes the key’s locator in a model of format %s',
  async (version) => {
    const model = modelOf({ version, animations: [animationOf('idle')] });
    const { workspace } = await studioForTest(projectForTest({ 'glow.json': effectOf(), 'm.bbmodel': model }));
    const newLocator = { bone: { name: 'body', index: 1 }, position: [1, 2, 3] };
    await workspace.changeParticleKey(adding({ locator: 'top', newLocator }));
    const { bones, animations } = (await workspace.getPreview('m.bbmodel')).source;
    expect(bones[1].locators).toMatchObject([{ name: 'top', position: [1, 2, 3] }]);
    expect(animations[0].particleKeys).toMatchObject([{ locator: 'top' }]);
  },
  60_000,
);

it('moves a key with all that it holds, and removes it, in each form of key', async () => {
  const project = projectForTest({ 'glow.json': effectOf(), 'm.bbmodel': asSaved([]) });
  const { workspace } = await studioForTest(project);
  const glow = { effect: 'glow', file: 'C:\\art\\glow.json', script: 'v.heat = 2;', bind_to_actor: false };
  const [model, remove] = ['m.bbmodel', KEY];
  const add = { ...KEY, animation: { name: 'walk', index: 1 }, time: 0.25, locator: 'tip' };
  const keys = async () => (await workspace.getPreview(model)).source.animations.map((one) => one.particleKeys);
  for (const [keyframes, staying] of [
    [[particleKeyOf(0.5, glow)], []],
    [
      [particleKeyOf(0, glow), particleKeyOf('0.5', glow, { effect: 'spark' })],
      ['glow at 0', 'spark at 0.5'],
    ],
    [[{ channel: 'particle', time: 0.5, ...glow }], []],
  ]) {
    const before = asSaved([emitting('idle', keyframes, { length: 1 }), bare({ name: 'walk' })]);
    project.write({ [model]: before });
    await workspace.changeParticleKey({ model, remove, add });
    const [idle, walk] = await keys();
    expect(idle.map(({ effect, time }) => `${effect} at ${time}`)).toEqual(staying);
    expect(walk).toEqual([
      { time: 0.25, effect: 'glow', locator: 'tip', file: glow.file, script: glow.script, bindsToActor: false },
    ]);
    await expect(workspace.changeParticleKey({ model, remove })).rejects.toThrow('no longer has that key');
    await workspace.undoFixes();
    expect(project.read(model)).toBe(before);

    // A move that is refused must not lose the key.
    await expect(workspace.changeParticleKey({ model, remove, add: { ...add, time: 9 } })).rejects.toThrow('from 0');
    await workspace.changeParticleKey({ model, remove });
    expect(await keys()).toEqual([idle, []]);
    expect(onlyGains(project.read(model), before)).toBe(true);
  }
}, 60_000);

it('gives a key that is added where another once was an id of its own', async () => {
  const project = projectForTest({ 'm.bbmodel': asSaved([animationOf('idle')]) });
  const { workspace } = await studioForTest(project);
  await workspace.changeParticleKey(adding({}));
  project.write({ 'm.bbmodel': project.read('m.bbmodel').replace(/"time": ?0.5/, '"time": 0.1') });
  await workspace.changeParticleKey(adding({}));
  const { keyframes } = JSON.parse(project.read('m.bbmodel').slice(1)).animations[0].animators.effects;
  expect(new Set(keyframes.map(({ uuid }) => uuid)).size).toBe(2);
}, 60_000);

it('says why a key cannot be added, and writes nothing', async () => {
  const before = asSaved([emitting('idle', [particleKeyOf(0.5, { effect: 'glow' })], { length: 1 })]);
  const project = projectForTest({ 'm.bbmodel': before, 'broken.bbmodel': '{"meta": ', 'glow.json': effectOf() });
  const { workspace } = await studioForTest(project);
  for (const [change, reason] of [
    [{}, 'there already'],
    [{ time: 1.5 }, 'from 0 to 1 s'],
    [{ time: -1 }, 'from 0 to 1 s'],
    [{ animation: { name: 'walk', index: 0 } }, 'animations have changed'],
    [{ animation: undefined }, 'animations have changed'],
    [{ time: 0, newLocator: { bone: { name: 'tail', index: 1 }, position: [0, 0, 0] } }, 'bones have changed'],
    [{ model: 'glow.json' }, 'not a model'],
    [{ model: 'broken.bbmodel' }, 'not valid JSON'],
  ])
    await expect(workspace.changeParticleKey(adding(change))).rejects.toThrow(reason);
  expect([project.read('m.bbmodel'), await workspace.getUndoableFixes()]).toEqual([before, []]);
}, 60_000);
