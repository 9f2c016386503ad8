import { describe, expect, it } from 'vitest';
import { effectOf, sliding, stream, thrown } from '#test/support/effects';
import { played } from '#test/support/particles';

describe('events', () => {
  const starts = (type = 'emitter', fields = {}) => ({ particle_effect: { effect: 'demo:splash', type, ...fields } });
  const splashes = (components, go = starts(), { child = {}, view = 'bedrock', ...options } = {}) => {
    const files = { 'splash.particle.json': effectOf(child, { identifier: 'demo:splash' }), ...options.files };
    const { at } = played(view, components, { ...options, files, sections: { events: { go } } });
    return (tick) => at(tick).filter(({ effect }) => effect.includes('splash'));
  };
  const atBirth = { particle_lifetime_events: { creation_event: 'go' } };

  it.each([
    [{ emitter_lifetime_events: { creation_event: 'go' } }, 1],
    [{ emitter_lifetime_events: { expiration_event: ['go', 'unknown'] } }, 20],
    [{ emitter_lifetime_events: { timeline: { '0.5': 'go' } } }, 10],
    [atBirth, 1],
    [{ particle_lifetime_events: { timeline: { 0.25: ['go'] } } }, 5],
    [{ particle_lifetime_events: { expiration_event: 'go' }, particle_lifetime_expression: { max_lifetime: 0.5 } }, 11],
    [{ ...thrown([0, -3, 0]), particle_motion_collision: { events: { event: 'go' } } }, 7],
  ])('%j shows its child at tick %d', (components, tick) => {
    const at = splashes(components);
    expect([tick - 1, tick, 60].map((when) => at(when).length)).toEqual([0, 1, 1]);
  });

  it('fire on a collision only above the least speed', () => {
    expect(
      splashes({ ...thrown([0, -3, 0]), particle_motion_collision: { events: [{ event: 'go', min_speed: 4 }] } })(30),
    ).toEqual([]);
  });

  it('fire as the emitter travels', () => {
    const counted = (events) =>
      splashes({ ...stream(0), emitter_lifetime_events: events }, starts(), { animations: sliding })(65).length;
    expect(counted({ travel_distance_events: { 1: 'go', 9: 'go' } })).toBe(1);
    expect(counted({ looping_travel_distance_events: [{ distance: 0.5, effects: ['go'] }] })).toBe(5);
  });

  it('start a child where the particle is, on the same locator, or as one particle that may keep its speed', () => {
    const child = { emitter_rate_instant: { num_particles: 2 }, particle_motion_dynamic: {} };
    const places = (type) =>
      splashes({ ...thrown([0, 0, 1], 0), ...atBirth }, starts(type), { child, key: { locator: 'tip' } })(20).map(
        ({ position }) => position,
      );
    expect(places('emitter')).toEqual([
      [0, 16, 0],
      [0, 16, 0],
    ]);
    expect(places('particle')).toEqual([[0, 16, 0]]);
    expect(places('particle_with_velocity')).toEqual([[0, 16, 16]]);
    const bound = splashes(atBirth, starts('emitter_bound'), { child: stream(), animations: sliding });
    expect(bound(40).at(-1).position).toEqual([32, 16, 0]);
  });

  it('run sequences, weighted choices and expressions', () => {
    const many = { ...atBirth, emitter_rate_instant: { num_particles: 200 } };
    expect(splashes(atBirth, { sequence: [starts(), { sequence: [starts()] }] })(2)).toHaveLength(2);
    expect(splashes(many, { randomize: [{ weight: 1, ...starts() }, { weight: 3 }] })(2).length).toBeCloseTo(50, -1.5);
    const child = { emitter_rate_instant: { num_particles: 'v.n' } };
    expect(splashes(atBirth, starts('emitter', { pre_effect_expression: 'v.n = 4;' }), { child })(2)).toHaveLength(4);
    const showing = { ...atBirth, particle_appearance_billboard: { size: ['v.n', 0] } };
    expect(
      played('bedrock', showing, { sections: { events: { go: { expression: 'v.n = 7;' } } } }).at(3)[0].size[0],
    ).toBe(7);
  });

  it('start only effects that are in the bundle, and none on Java', () => {
    expect(splashes(atBirth, starts(), { files: { 'splash.particle.json': undefined } })(5)).toEqual([]);
    expect(splashes(atBirth, starts(), { view: 'java' })(5)).toEqual([]);
    expect(splashes(atBirth, starts(), { view: 'blockbench' })(5)).toHaveLength(1);
  });
});
