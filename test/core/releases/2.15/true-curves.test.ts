import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { frameAt } from '#core/animation/frames';
import { releaseOf, RELEASES } from '#core/releases/releases';
import { read } from '#test/support/host';
import { animationOf, keyOf, modelOf } from '#test/support/models';
import { about } from '#test/support/playback';

const release = RELEASES['2.15'];
const modelWith = (keys, { version = '5.0', loop = 'once' } = {}) =>
  read(modelOf({ version, animations: [animationOf('a', { length: 0.7, loop, tracks: { body: keys } })] }));
const sampled = (keys, options) => release.sample(modelWith(keys, options))[0];
const xs = (keys, options) => [...sampled(keys, options).bones.get(1).position].filter((_, i) => i % 3 === 0);

/** A position key. A list is its two points. */
const at = (tick, x, interpolation = 'linear', fields = {}) =>
  keyOf('position', tick / 20, [], {
    interpolation,
    data_points: [x].flat().map((each) => ({ x: each, y: 0, z: 0 })),
    ...fields,
  });
const smooth = (...values) => values.map((x, i) => at(4 * i, x, 'catmullrom'));

describe('curves', () => {
  const handle = { bezier_right_time: [0.2, 0, 0], bezier_right_value: [8, 0, 0] };
  it.each([
    ['smooth keys', smooth(0, 8, 4, 0), 'once', { 2: 4.25, 6: 6.75, 10: 1.75 }],
    ['smooth keys in a loop', smooth(0, 8, 4, 0), 'loop', { 2: 4, 6: 6.75, 10: 1.25 }],
    ['a step key holds until the next', [at(0, 0, 'step'), at(4, 8)], 'once', { 2: 0, 4: 8 }],
    ['a step key is reached in a line', [at(0, 0), at(4, 8, 'step')], 'once', { 2: 4 }],
    ['Béziers without handles', [at(0, 0, 'bezier'), at(8, 8, 'bezier')], 'once', { 1: 0.4686, 2: 1.4588, 4: 4 }],
    ['a Bézier with a handle', [at(0, 0, 'bezier', handle), at(8, 8)], 'once', { 2: 3.6256, 4: 6.3057 }],
    ['a key with two points', [at(0, 0), at(4, [8, 2]), at(8, 6)], 'once', { 3: 6, 4: 8, 5: 3 }],
    ['a smooth curve does not slip after two points', smooth(0, [8, 2], 6, 0), 'once', { 6: 4.375 }],
    ['the ends hold', [at(2, [3, 4]), at(4, [5, 7])], 'loop', { 0: 3, 2: 3, 4: 5, 5: 7, 13: 7 }],
    ['keys before the start', [at(-9, 1), at(-5, 2)], 'once', { 0: 2, 13: 2 }],
    ['a key a hair from a tick is on it', [at(0, 0), at(1.99, [8, 0]), at(4.01, 100)], 'once', { 2: 8, 4: 100 }],
    ['the later of two keys at one time', [at(0, 0), at(2, 9), at(2, 2)], 'once', { 1: 1, 2: 2 }],
  ])('%s', (_, keys, loop, wanted) => {
    const got = xs(keys, { loop });
    expect(Object.keys(wanted).map((tick) => got[tick])).toEqual(about(Object.values(wanted)));
  });

  it('are Blockbench’s, but for its rough Béziers and its slip', () => {
    const editor = releaseOf({ server: { release: '2.15', curves: 'blockbench' } });
    const number = fc.integer({ min: -40, max: 40 });
    const triple = fc.tuple(number, number, number);
    const reach = (sign) => fc.integer({ min: 0, max: 30 }).map((n) => Array(3).fill((sign * n) / 100));
    const key = fc.record({
      time: fc.integer({ min: 0, max: 80 }).map((n) => n / 100),
      interpolation: fc.constantFrom('linear', 'step', 'catmullrom', 'bezier'),
      data_points: fc.array(
        triple.map(([x, y, z]) => ({ x, y, z })),
        { minLength: 1, maxLength: 2 },
      ),
      bezier_left_time: reach(-1),
      bezier_right_time: reach(1),
      bezier_left_value: triple,
      bezier_right_value: triple,
    });
    const options = fc.record({ version: fc.constantFrom('4.10', '5.0'), loop: fc.constantFrom('once', 'loop') });
    fc.assert(
      fc.property(fc.array(key, { minLength: 1, maxLength: 6 }), options, (keys, chosen) => {
        const has = (type) => keys.some(({ interpolation }) => interpolation === type);
        const points = has('catmullrom') ? 1 : 2;
        const model = modelWith(
          keys.map((each) => ({ ...each, channel: 'rotation', data_points: each.data_points.slice(0, points) })),
          chosen,
        );
        const [ours, theirs] = [release, editor].map((each) => each.sample(model)[0].bones.get(1).rotation);
        const worst = Math.max(...ours.map((value, i) => Math.abs(value - theirs[i])));
        // The editor is up to half of one of its 200 steps out.
        expect(worst).toBeLessThan(has('bezier') ? 0.9 : 1e-9);
      }),
      { seed: 15, numRuns: 200 },
    );
  });
});

describe('text in a key', () => {
  it.each([
    ['', 'scale', { kind: 'number', value: 1 }],
    ['', 'position', { kind: 'number', value: 0 }],
    ['-1.5d', 'position', { kind: 'number', value: -1.5 }],
    ['Infinity', 'scale', { kind: 'number', value: 0 }],
    ['math.sin(Q.Anim_Time) * q.is_moving + v.x', 'position', { kind: 'molang', lacks: [] }],
    ['q.ground_speed + q.ground_speed * q.life_time', 'position', { kind: 'molang', lacks: ['query.ground_speed'] }],
    ['1,5', 'position', { kind: 'unreadable' }],
    ['loop(2, {v.x = 1;});', 'position', { kind: 'unreadable', fault: { reason: 'the server has no loops' } }],
  ])('%j on %s', (text, channel, wanted) => expect(release.readKeyText(text, channel)).toMatchObject(wanted));

  it('costs only its own axis if it does not parse, and is 0 on scale too', () => {
    const { bones, live } = sampled([keyOf('scale', 0, ['', '2 +', '1 + 2f'])]);
    expect([frameAt(bones.get(1).scale, 0), live]).toEqual([[1, 0, 3], undefined]);
  });

  it('is evaluated at the present time, in the keys on both sides', () => {
    const keys = [at(0, 'q.anim_time * 40'), at(10, 30)];
    expect([xs(keys)[5], xs(keys, { version: '4.10' })[5]]).toEqual([20, -20]);
  });

  it.each([
    ['v.a = 2; v.a * 3;', [6, 6]],
    ['v.a = 2; v.b = 3;', [0, 0]],
    ['return 4; 5;', [4, 4]],
    ['t.n = t.n + 1; t.n', [1, 1]],
    ['v.n = v.n + 1; v.n', [1, 2]],
    ['1 / q.anim_time', [0, 20]],
    ['q.ground_speed + q.delta_time + q.life_time', [0, 0.05]],
  ])('%s gives %j in the first ticks', (text, wanted) => expect(xs([at(0, text)]).slice(0, 2)).toEqual(about(wanted)));

  it('assigns nothing as the neighbour of a smooth segment', () => {
    expect(xs(smooth('v.n', 'v.n', 'v.n = 16; 0')).slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
  });

  it('makes only its own channel live', () => {
    const { bones, live } = sampled([at(0, [1, 'q.life_time']), keyOf('rotation', 0, [1, 2, 3])]);
    expect([...live.keys()]).toHaveLength(1);
    expect(live.get(bones.get(1).position)).toMatchObject({ channel: 'position' });
  });
});
