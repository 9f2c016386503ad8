// What only the server does, as it runs an effect for Java players.
import { describe, expect, it } from 'vitest';
import { effectOf, emitting, looping, moving, particleKeyOf, sized, stream } from '#test/support/effects';
import { played } from '#test/support/particles';

describe('the server’s own ways', () => {
  it('sleeps a step between loops, so a loop of a second takes 21 ticks', () => {
    expect(played('java', looping({ active_time: 1 })).counts(20, 21, 41, 42)).toEqual([1, 2, 2, 3]);
    expect(played('bedrock', looping({ active_time: 1 })).counts(19, 20, 39, 40)).toEqual([1, 2, 2, 3]);
  });

  it('works out the active time and then the creation expression at each restart, keeping variables', () => {
    const components = {
      ...looping({ active_time: 'v.n * 0.5' }),
      emitter_initialization: { creation_expression: 'v.n = v.n + 1;' },
      emitter_rate_instant: { num_particles: 'v.n' },
    };
    expect(played('java', components).counts(1, 2, 12, 13)).toEqual([1, 3, 3, 6]);
  });

  it('loses alpha', () => {
    const faded = { particle_appearance_tinting: { color: '#33ffffff' } };
    expect(['java', 'bedrock'].map((view) => played(view, faded).at(0)[0].color[3])).toEqual([1, 0.2]);
  });

  it('ignores the components that it lacks, and takes an entity’s box as a point', () => {
    const components = {
      emitter_local_space: { position: true },
      emitter_shape_entity_aabb: {},
      particle_motion_parametric: { relative_position: ['math.sign(1)', 0, 0] },
      particle_motion_collision: { collision_radius: 0.5, expire_on_contact: true },
    };
    expect(
      played('java', components)
        .at(5)
        .map(({ position }) => position),
    ).toEqual([[0, 0, 0]]);
  });

  it('costs two packets to show a particle, one for each change every second tick, and one to remove it', () => {
    const packets = (components, tick) => {
      const { scene, at } = played('java', components);
      at(tick);
      return scene.world.runningEffects[0].recentPackets.reduce((sum, count) => sum + count);
    };
    const flying = { ...moving, particle_initial_speed: 1 };
    expect(packets({ particle_lifetime_expression: { max_lifetime: 0.5 } }, 19)).toBe(3);
    expect(
      [{}, flying, { ...flying, ...sized('v.particle_age') }].map((components) => packets(components, 50)),
    ).toEqual([0, 10, 20]);
  });
});

describe('the server’s caps', () => {
  const burst = { emitter_rate_instant: { num_particles: 150 } };

  it('hold an effect to the setting, or to its own lower maximum, and leave Bedrock alone', () => {
    expect(played('java', burst).counts(0)).toEqual([100]);
    expect(played('java', burst, { server: { maxParticlesPerEmitter: 120 } }).counts(0)).toEqual([120]);
    expect(played('java', stream(400, 30)).counts(20)).toEqual([30]);
    expect(played('bedrock', burst).counts(0)).toEqual([150]);
  });

  it('count all of an effect’s emitters on one model together', () => {
    const animations = [emitting('idle', [particleKeyOf(0, {}, { locator: 'tip' })])];
    expect(['java', 'bedrock'].flatMap((view) => played(view, stream(400, 30), { animations }).counts(20))).toEqual([
      30, 60,
    ]);
  });

  it('skip new particles for a viewer who has enough, until old ones die', () => {
    const brief = { emitter_rate_instant: { num_particles: 4 }, particle_lifetime_expression: { max_lifetime: 0.5 } };
    const animations = [emitting('idle', [particleKeyOf(0, { effect: 'brief' }), particleKeyOf(0.1)])];
    const options = { animations, files: { 'brief.json': effectOf(brief) }, server: { maxParticlesPerViewer: 5 } };
    expect(played('java', stream(), options).counts(2, 9, 10, 14, 30)).toEqual([5, 5, 2, 5, 5]);
  });
});
