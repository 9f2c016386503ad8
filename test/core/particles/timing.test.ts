import { describe, expect, it } from 'vitest';
import { emitting, particleKeyOf, stream } from '#test/support/effects';
import { animationOf, keyOf } from '#test/support/models';
import { played } from '#test/support/particles';
import { about, play } from '#test/support/playback';

describe.each(['java', 'bedrock', 'blockbench'])('particle keys in the %s view', (view) => {
  const withKeys = (keys, fields) => played(view, {}, { animations: [emitting('idle', keys, fields)] });

  it('fire at the tick that their time falls in, kept inside the animation', () => {
    expect(withKeys([particleKeyOf(0.19)]).counts(2, 3)).toEqual([0, 1]);
    expect(withKeys([particleKeyOf(-1), particleKeyOf(9)], { length: 1 }).counts(0, 18, 19)).toEqual([1, 1, 2]);
  });

  it('fire every data point but those with no name', () => {
    expect(withKeys([particleKeyOf(0, {}, { effect: ' ' }, { locator: 'tip' })]).counts(0)).toEqual([2]);
  });

  it('fire again on each loop, and leave live particles', () => {
    expect(withKeys([particleKeyOf(0.1)], { length: 0.5 }).counts(2, 11, 12, 22)).toEqual([1, 1, 2, 3]);
  });

  it('restart their emitter, rather than add another', () => {
    expect(played(view, stream(), { animations: [emitting('idle', undefined, { length: 0.5 })] }).counts(39)).toEqual([
      40,
    ]);
  });

  it('follow their locator’s bone, or else play at the origin', () => {
    const body = [keyOf('position', 0, [3, 0, 5]), keyOf('rotation', 0, [0, 0, 90])];
    const keys = [particleKeyOf(0.5, { locator: 'tip' }, {}, { locator: 'gone' })];
    expect(
      withKeys(keys, { body })
        .at(10)
        .map(({ position }) => position),
    ).toEqual([
      [-13, 0, 5],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  it('stay where they are when the model is baked', () => {
    const body = [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [40, 0, 90])];
    const animations = [emitting('idle', [particleKeyOf(0.5, { locator: 'tip' })], { body, length: 1 })];
    const [plain, baked] = [false, true].map((bake) => played(view, stream(), { animations, bake }).at(15));
    expect(baked.map(({ position }) => position)).toEqual(plain.map(({ position }) => about(position, 1)));
    expect(baked).toHaveLength(6);
  });

  it('run their script before the first particle, and do without a broken one', () => {
    const counted = (script) =>
      played(view, { emitter_rate_instant: { num_particles: 'v.n ?? 1' } }, { key: { script } }).counts(0);
    expect(['v.n = 3;', 'v.m = 2; v.n = v.m', 'v.n = = 3'].flatMap(counted)).toEqual([3, 2, 1]);
  });

  it('stop spawning when the animation stops or changes, and let particles live on', () => {
    const animations = [emitting('glow'), animationOf('wave')];
    for (const end of [{ tick: 10, type: 'stop' }, play(10, 'wave')]) {
      const { counts } = played(view, stream(), { animations, events: [play(0, 'glow'), end] });
      expect(counts(9, 30, 205, 210)).toEqual([10, 10, 4, 0]);
    }
  });

  it('come from the base and the action, and stop only with their own layer', () => {
    const animations = [emitting('idle'), emitting('attack', undefined, { length: 0.5 })];
    const rateAt = (tick) => {
      const { counts } = played(view, stream(), {
        animations,
        events: [play(5, 'attack')],
        server: { release: '2.15' },
      });
      const [before, after] = counts(tick, tick + 1);
      return after - before;
    };
    expect([2, 10, 16].map(rateAt)).toEqual([1, 2, 1]);
  });

  it('let an emitter that plays once finish', () => {
    const once = { ...stream(), emitter_lifetime_once: { active_time: 1 } };
    const events = [play(0, 'glow'), { tick: 5, type: 'stop' }];
    expect(played(view, once, { animations: [emitting('glow')], events }).counts(40)).toEqual([20]);
  });

  it('vanish with the model', () => {
    expect(played(view, stream(), { events: [{ tick: 5, type: 'remove' }] }).counts(4, 5, 30)).toEqual([5, 0, 0]);
    expect(played(view, stream(), { events: [{ tick: 5, type: 'kill' }] }).counts(40)).toEqual([0]);
  });

  it('play on a prop only in idle, or when asked', () => {
    const animations = [animationOf('idle'), emitting('open')];
    expect(played(view, {}, { kind: 'prop', animations, events: [play(9, 'open')] }).counts(8, 12)).toEqual([0, 1]);
    expect(played(view, {}, { kind: 'prop' }).counts(0)).toEqual([1]);
  });

  it('show the same picture after scrubbing back, and another for another seed', () => {
    const components = { ...stream(), emitter_shape_sphere: { radius: 'math.random(1, 2)' } };
    const { at } = played(view, components);
    const first = at(12);
    at(90);
    expect(at(12)).toEqual(first);
    expect(played(view, components, { seed: 1 }).at(12)).not.toEqual(first);
  });

  it('do nothing when the server has effects off', () => {
    expect(played(view, {}, { server: { particleEffectsEnabled: false } }).counts(5)).toEqual([0]);
  });
});

describe('where the editions part', () => {
  const unseen = [
    { tick: 4, type: 'viewers', count: 0 },
    { tick: 12, type: 'viewers', count: 1 },
  ];

  it('pauses without viewers only on Java, and not in filmic mode', () => {
    expect(played('java', stream(), { events: unseen }).counts(11, 15)).toEqual([4, 8]);
    expect(played('java', stream(), { events: unseen, server: { filmicMode: true } }).counts(15)).toEqual([16]);
    expect(played('bedrock', stream(), { events: unseen }).counts(15)).toEqual([16]);
  });

  it('repeats on Bedrock by the animation’s own loop mode', () => {
    const animations = [emitting('idle', undefined, { length: 0.5, loop: 'once' })];
    expect(['java', 'bedrock'].flatMap((view) => played(view, {}, { animations }).counts(25))).toEqual([3, 1]);
  });

  it('runs a script after the creation expression on Java, and before it on Bedrock', () => {
    const components = {
      emitter_initialization: { creation_expression: 'v.n = v.n * 2 + 1;' },
      emitter_rate_instant: { num_particles: 'v.n' },
    };
    const counted = (view) => played(view, components, { key: { script: 'v.n = v.n + 3;' } }).counts(0);
    expect(['java', 'bedrock'].flatMap(counted)).toEqual([4, 7]);
  });

  it('leaves an unbound effect behind only on Bedrock', () => {
    const body = [keyOf('position', 0, [0, 0, 0]), keyOf('position', 1, [20, 0, 0])];
    const animations = [emitting('idle', [particleKeyOf(0, { locator: 'tip', bind_to_actor: false })], { body })];
    const lastX = (view) => played(view, stream(), { animations }).at(10).at(-1).position[0];
    expect(['java', 'bedrock'].map(lastX)).toEqual([10, 0]);
  });

  it('shows nothing on Bedrock when the server sends it no models', () => {
    const options = { server: { sendCustomModelsToBedrockClientsV2: false } };
    expect(['java', 'bedrock'].flatMap((view) => played(view, {}, options).counts(0))).toEqual([1, 0]);
  });

  it('shows nothing on Java of an effect whose Molang the server refuses', () => {
    const components = { particle_initial_speed: 'math.sign(1)' };
    expect(['java', 'bedrock'].flatMap((view) => played(view, components).counts(0))).toEqual([0, 1]);
  });
});
