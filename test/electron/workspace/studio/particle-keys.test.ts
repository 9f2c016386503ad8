import { expect, it } from 'vitest';
import { effectOf, emitting, particleKeyOf } from '#test/support/effects';
import { animationOf, modelOf } from '#test/support/models';
import { projectForTest, studioForTest } from '#test/support/studio-client';

const IDLE = { name: 'idle', index: 0 };
const KEY = { model: 'm.bbmodel', animation: IDLE, time: 0.5, effect: 'glow', locator: '', file: 'glow.json' };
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
    await workspace.addParticleKey({ ...KEY, animation: animations[0] && IDLE });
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
    await workspace.addParticleKey({ ...KEY, locator: 'top', newLocator });
    const { bones, animations } = (await workspace.getPreview('m.bbmodel')).source;
    expect(bones[1].locators).toMatchObject([{ name: 'top', position: [1, 2, 3] }]);
    expect(animations[0].particleKeys).toMatchObject([{ locator: 'top' }]);
  },
  60_000,
);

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
    await expect(workspace.addParticleKey({ ...KEY, ...change })).rejects.toThrow(reason);
  expect([project.read('m.bbmodel'), await workspace.getUndoableFixes()]).toEqual([before, []]);
}, 60_000);
