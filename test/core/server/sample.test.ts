import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { frameAt } from '#core/animation/frames';
import { thinTicks } from '#core/animation/thin';
import { releaseOf } from '#core/releases/releases';
import { read } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { about } from '#test/support/playback';

function sampled(keys, { length = 0.5, version = '5.0', curves = 'eased', tracks = { body: keys }, ...fields } = {}) {
  return releaseOf({ server: { release: '2.10', curves } }).sample(
    read(modelOf({ version, animations: [animationOf('a', { length, tracks })], ...fields })),
  )[0];
}
const xs = (keys, options) => [...sampled(keys, options).bones.get(1).position].filter((_, i) => i % 3 === 0);
const at = (time, x, interpolation = 'linear') => keyOf('position', time, [x, 0, 0], { interpolation });
const firstFrame = (channel, value, options) =>
  frameAt(sampled([keyOf(channel, 0, value)], options).bones.get(1)[channel], 0);

describe('time', () => {
  it.each([
    [1, 20],
    [0.01, 1],
    [0.37, 8],
    [0.15000000000000002, 4],
    [0, 0],
    [-1, 0],
  ])('of %d seconds is %d ticks, rounded up without slack', (length, ticks) => {
    expect(sampled([], { length }).duration).toBe(ticks);
  });

  it('of no length makes no frames', () => expect(sampled([at(0, 5)], { length: 0 }).bones.size).toBe(0));
  it('stops a tick short of a key at the end', () =>
    expect(xs([at(0, 0), at(0.2, 4)], { length: 0.2 })).toEqual(about([0, 1, 2, 3])));
  it('puts a key between ticks, unrounded', () => expect(xs([at(0, 0), at(0.37, 7.4)])[7]).toBeCloseTo(7));
  it('lets the later of two keys at one time win', () =>
    expect(xs([at(0.1, 9), at(0, 0), at(0.1, 2)]).slice(0, 4)).toEqual(about([0, 1, 2, 2])));
  it('holds the first and the last key, and wraps nothing round', () => {
    expect(xs([at(0.1, 3), at(0.2, 5)], { length: 0.35 })).toEqual(about([3, 3, 3, 4, 5, 5, 5]));
  });
});

describe('a segment', () => {
  it.each([
    ['linear', 0.25],
    ['catmullrom', 0.15625],
    ['bezier', 0.274375],
    ['step', 0],
  ])('towards a %s key is at %d after a quarter', (type, share) => {
    expect(
      xs([at(0, 0, 'step'), at(0.2, 1, type)])
        .slice(0, 5)
        .filter((_, tick) => tick === 1 || tick === 4),
    ).toEqual(about([share, 1], 6));
  });

  it.each([[at(0.2, 1, 'bounce')], [at('soon', 1)]])('that is malformed costs its own track alone', (key) => {
    const outliner = [groupOf('body', ['box']), groupOf('tail', [])];
    expect([...sampled([], { outliner, tracks: { body: [at(0, 0), key], tail: [at(0, 1)] } }).bones.keys()]).toEqual([
      2,
    ]);
  });
});

describe('values', () => {
  it.each([
    ['5.0', [1, 2, 3], [1, 2, 3]],
    ['4.10', [-1, -2, 3], [-1, 2, 3]],
    [null, [-1, -2, 3], [-1, 2, 3]],
  ])('take their signs from the declared version %s', (version, rotation, position) => {
    expect(['rotation', 'position', 'scale'].map((channel) => firstFrame(channel, [1, 2, 3], { version }))).toEqual([
      rotation,
      position,
      [1, 2, 3],
    ]);
  });

  it('that are text are numbers, the rest value if empty, and otherwise 0', () => {
    expect(firstFrame('position', [' 2.5\n', '', 'math.pi'])).toEqual([2.5, 0, 0]);
    expect(firstFrame('scale', [undefined, '', '1+1'])).toEqual([1, 1, 0]);
  });

  it('come from a key’s first data point alone', () => {
    expect(xs([{ ...at(0, 0), data_points: [{ x: 1 }, { x: 9 }] }, at(0.1, 1)]).slice(0, 3)).toEqual([1, 1, 1]);
  });

  it('are absent for a channel without keys', () =>
    expect(Object.keys(sampled([at(0, 1)]).bones.get(1))).toEqual(['position']));

  it('follow Blockbench, Molang included, on a server that samples true curves', () => {
    expect(xs([at(0, 'q.anim_time * 20')], { length: 0.15, curves: 'blockbench' })).toEqual(about([0, 1, 2]));
    expect(xs([at(0, 0, 'step'), at(0.2, 1)], { curves: 'blockbench' })[3]).toBe(0);
  });
});

it('finds a track’s bone by its exact name, the last of equals, and never the hitbox', () => {
  const outliner = [
    groupOf('arm', ['box']),
    groupOf('arm', [], { uuid: 'other' }),
    groupOf('Leg', [groupOf('hitbox', [])]),
  ];
  const tracks = { arm: [at(0, 1)], leg: [at(0, 1)], hitbox: [at(0, 1)] };
  expect([...sampled([], { elements: [cubeOf()], outliner, tracks }).bones.keys()]).toEqual([2]);
});

describe('thinning', () => {
  const framesOf = (values) => Float64Array.from(values.flatMap((value) => [0, value, 0]));

  it('keeps both ends of a hold, and nothing after the last change', () => {
    expect(thinTicks(framesOf([0, 0, 0, 1, 2, 2, 2]), 0.001)).toEqual([0, 2, 4]);
  });

  it('stays within its tolerance at every tick', () => {
    const steps = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1, maxLength: 60 });
    fc.assert(
      fc.property(steps, fc.constantFrom(0.001, 0.5, 2), (rises, tolerance) => {
        const values = rises.map((_, i) => rises.slice(0, i + 1).reduce((a, b) => a + b));
        const kept = thinTicks(framesOf(values), tolerance);
        values.forEach((value, tick) => {
          const from = kept.findLast((key) => key <= tick);
          const to = kept.find((key) => key > tick) ?? from;
          const played = values[from] + (to === from ? 0 : ((values[to] - values[from]) * (tick - from)) / (to - from));
          expect(Math.abs(played - value)).toBeLessThanOrEqual(tolerance + 1e-9);
        });
      }),
    );
  });
});
