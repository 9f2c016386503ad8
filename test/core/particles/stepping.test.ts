// What both editions do alike from step to step.
import { describe, expect, it } from 'vitest';
import { looping, moving, sized, stream } from '#test/support/effects';
import { played } from '#test/support/particles';

const many = { emitter_rate_instant: { num_particles: 100 } };

describe.each(['java', 'bedrock'])('an effect on %s', (view) => {
  const first = (components, tick, options) => played(view, components, options).at(tick)[0];

  it('updates velocity and then position, with one step at birth', () => {
    const components = {
      emitter_shape_point: { direction: [0, 5, 0] },
      particle_initial_speed: 2,
      particle_motion_dynamic: { linear_acceleration: [0, -10, 0], linear_drag_coefficient: 5 },
    };
    expect([0, 1].map((tick) => first(components, tick).position[1])).toEqual([0.8, 1]);
  });

  it('does not move without dynamic motion, and takes three speeds as the velocity', () => {
    expect(first({ particle_initial_speed: 5 }, 9).position).toEqual([0, 0, 0]);
    expect(first({ ...moving, particle_initial_speed: [1, 2, 3] }, 19).position).toEqual([16, 32, 48]);
  });

  it('dies once its age exceeds its lifetime, and never without one', () => {
    const counts = (lifetime) => played(view, { particle_lifetime_expression: lifetime }).counts(5, 6, 300);
    expect(counts({ max_lifetime: 0.3 })).toEqual([1, 0, 0]);
    expect(counts({ expiration_expression: 'v.particle_age > 0.31' })).toEqual([1, 0, 0]);
    expect([{}, { max_lifetime: -1 }].flatMap(counts)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  it('carries a steady rate’s fraction over, and rounds counts', () => {
    expect(played(view, stream(6)).counts(2, 3, 9, 19)).toEqual([0, 1, 3, 6]);
    expect(played(view, { emitter_rate_instant: { num_particles: 2.5 } }).counts(0)).toEqual([3]);
  });

  it('takes Blockbench’s defaults for missing components', () => {
    const none = {
      emitter_rate_instant: undefined,
      emitter_lifetime_once: undefined,
      particle_lifetime_expression: undefined,
    };
    const { at, counts } = played(view, none);
    expect(counts(3, 4, 19, 35)).toEqual([0, 1, 4, 4]);
    expect(at(4)[0]).toMatchObject({ size: [0.2, 0.2], color: [1, 1, 1, 1] });
  });

  it('takes Bedrock’s defaults for missing fields', () => {
    const lasting = { ...stream(), emitter_lifetime_once: {}, particle_lifetime_expression: {} };
    expect(played(view, { emitter_rate_instant: {} }).counts(0)).toEqual([10]);
    expect(played(view, { ...lasting, emitter_rate_steady: {} }).counts(19, 300)).toEqual([1, 10]);
    expect(played(view, { ...lasting, emitter_rate_steady: { spawn_rate: 99 } }).counts(99)).toEqual([50]);
  });

  it('prefers instant to steady, and once to an expression to looping', () => {
    expect(
      played(view, { emitter_rate_steady: { spawn_rate: 99 }, emitter_lifetime_looping: { active_time: 0.1 } }).counts(
        50,
      ),
    ).toEqual([1]);
    expect(played(view, { ...stream(), emitter_lifetime_expression: { activation_expression: 0 } }).counts(9)).toEqual([
      0,
    ]);
    expect(played(view, { ...stream(), emitter_rate_manual: {} }).counts(9)).toEqual([10]);
  });

  it('emits nothing at a manual rate', () => {
    expect(played(view, { emitter_rate_instant: undefined, emitter_rate_manual: {} }).counts(19)).toEqual([0]);
  });

  it('emits while an expression is true, until another is', () => {
    const lifetime = { activation_expression: 'v.emitter_age > 0.22', expiration_expression: 'v.emitter_age > 0.47' };
    expect(played(view, { ...stream(), emitter_lifetime_expression: lifetime }).counts(4, 5, 40)).toEqual([0, 1, 6]);
  });

  it('sleeps between loops', () => {
    expect(played(view, looping({ active_time: 0.5, sleep_time: 0.25 })).counts(14, 15, 30)).toEqual([1, 2, 3]);
  });

  it('lets particles read the emitter’s variables and write their own', () => {
    const components = {
      ...stream(),
      ...sized('v.own', 'v.shared'),
      emitter_initialization: { creation_expression: 'v.own = 10;', per_update_expression: 'v.shared = v.shared + 1;' },
      particle_initialization: {
        per_update_expression: 'v.own = v.own + 1;',
        per_render_expression: 'v.own = v.own * 2;',
      },
    };
    expect(
      played(view, components)
        .at(1)
        .map(({ size }) => size),
    ).toEqual([
      [46, 2],
      [22, 2],
    ]);
  });

  it('sets the built-in variables', () => {
    expect(first(sized('v.particle_age + v.particle_lifetime', 'v.emitter_age + v.emitter_lifetime'), 4).size).toEqual([
      10.25, 1.2,
    ]);
    const { at } = played(view, { ...many, ...sized('v.particle_random_4', 'v.emitter_random_4') });
    const sizes = at(0).map(({ size }) => size);
    expect([0, 1].map((side) => new Set(sizes.map((size) => size[side])).size)).toEqual([100, 1]);
    expect(at(9).map(({ size }) => size)).toEqual(sizes);
  });

  it.each([
    ['linear', [0, 4, 2], [2, 4, 3, 2]],
    ['bezier', [0, 8, 8, 0], [4.5, 6, 4.5, 0]],
    ['catmull_rom', [0, 0, 8, 0, 0], [4.5, 8, 4.5, 0]],
    [
      'bezier_chain',
      { 0: { value: 0, slope: 8 }, 0.5: { left_value: 0, right_value: 4 }, 1: { value: '2' } },
      [0.5, 4, 3, 2],
    ],
  ])('follows a %s curve', (type, nodes, values) => {
    const input = type === 'bezier_chain' ? 'v.particle_age' : 'v.particle_age * 2';
    const sections = { curves: { 'variable.c': { type, input, horizontal_range: 2, nodes } } };
    expect([4, 9, 14, 30].map((tick) => first(sized('v.c'), tick, { sections }).size[0])).toEqual(values);
  });

  it.each([
    ['#FF3300', [1, 0.2, 0]],
    [
      ['v.particle_age', 2, -1],
      [0.5, 1, 0],
    ],
    [{ gradient: ['#000000', [1, 1, 0], '#0000ff'], interpolant: 0.75 }, [0.5, 0.5, 0.5]],
    [{ gradient: { 1: '#ff0000', '0.25': '#000000' }, interpolant: 'v.particle_age - 0.1' }, [0.2, 0, 0]],
  ])('is tinted by %j', (color, rgb) => {
    expect(first({ particle_appearance_tinting: { color } }, 9).color).toEqual([...rgb, 1]);
  });
});
