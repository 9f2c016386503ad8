import { describe, expect, it } from 'vitest';
import { sliding, stream, thrown } from '#test/support/effects';
import { played } from '#test/support/particles';
import { about } from '#test/support/playback';

const onBedrock = (components, options) => played('bedrock', components, options);

describe('motion that only Bedrock has', () => {
  it('is parametric only in local space', () => {
    const spiral = { particle_motion_parametric: { relative_position: ['v.particle_age', 2, 0] } };
    expect(onBedrock({ ...spiral, emitter_local_space: { position: true } }).at(9)[0].position).toEqual([8, 32, 0]);
    expect(onBedrock(spiral).at(9)[0].position).toEqual([0, 0, 0]);
  });

  it('bounces off the ground, and slides to a stop on it', () => {
    const bouncy = { collision_radius: 0.25, coefficient_of_restitution: 0.5 };
    expect(onBedrock({ ...thrown([0, -4, 0]), particle_motion_collision: bouncy }).at(13)[0].position).toEqual([
      0, 20, 0,
    ]);
    const { at } = onBedrock({
      ...thrown([2, 0, 0], 0),
      particle_motion_dynamic: { linear_acceleration: [0, -10, 0] },
      particle_motion_collision: { collision_drag: 10 },
    });
    expect([at(10)[0].position, at(30)[0].position]).toEqual([
      [4, 0, 0],
      [4, 0, 0],
    ]);
  });

  it('ends on contact if asked, and meets no ground while collision is off or from below', () => {
    const counts = (height, collision) =>
      onBedrock({
        ...thrown([0, -4, 0], height),
        particle_motion_collision: { expire_on_contact: true, ...collision },
      }).counts(3, 6);
    expect([counts(1), counts(1, { enabled: 'v.particle_age > 5' }), counts(-1)]).toEqual([
      [1, 0],
      [1, 1],
      [1, 1],
    ]);
  });

  it('ends at a kill plane, whichever side it comes from', () => {
    const counts = (speed, height) =>
      onBedrock({ ...thrown([0, speed, 0], height), particle_kill_plane: [0, 1, 0, -2] }).counts(8, 11);
    expect([counts(2, 1), counts(-2, 3), counts(2, 3)]).toEqual([
      [1, 0],
      [1, 0],
      [1, 1],
    ]);
  });

  it('ends in or out of the listed blocks, where all is air above the ground', () => {
    const counts = (component, blocks) =>
      onBedrock({ ...thrown([0, -4, 0]), [`particle_expire_if_${component}_blocks`]: blocks }).counts(0, 9);
    expect([
      counts('not_in', ['minecraft:air']),
      counts('not_in', ['water']),
      counts('in', ['air']),
      counts('in', ['water']),
    ]).toEqual([
      [1, 0],
      [0, 0],
      [0, 0],
      [1, 1],
    ]);
  });

  it('starts with the emitter’s velocity if asked', () => {
    const components = { ...stream(), particle_motion_dynamic: {}, emitter_local_space: { velocity: true } };
    const second = (view) => played(view, components, { animations: sliding }).at(30)[1].position;
    expect([second('bedrock'), second('java')]).toEqual([about([24.8, 16, 0]), about([8.8, 16, 0])]);
  });

  it('fills the entity’s box, wherever the locator is', () => {
    const components = { emitter_rate_instant: { num_particles: 500 }, emitter_shape_entity_aabb: {} };
    const places = onBedrock(components, { key: { locator: 'tip' } })
      .at(0)
      .map(({ position }) => position);
    const extreme = (pick) => [0, 1, 2].map((axis) => pick(...places.map((place) => place[axis])));
    expect([extreme(Math.min), extreme(Math.max)]).toEqual([about([-8, 0, -8], 0), about([8, 32, 8], 0)]);
  });

  it('lets a shape count its particles', () => {
    const components = {
      emitter_rate_instant: { num_particles: 3 },
      emitter_shape_point: { offset: ['v.i = v.i + 1; return v.i;', 0, 0] },
    };
    const places = (view) =>
      played(view, components)
        .at(0)
        .map(({ position }) => position[0]);
    expect([places('bedrock'), places('java')]).toEqual([
      [16, 32, 48],
      [16, 16, 16],
    ]);
  });
});
