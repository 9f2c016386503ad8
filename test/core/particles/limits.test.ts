// No effect may hang a view, or fill its memory.
import { describe, expect, it } from 'vitest';
import { PARTICLE_LIMITS } from '#core/particles/limits';
import { emitting, particleKeyOf, stream } from '#test/support/effects';
import { played } from '#test/support/particles';

const onBedrock = (components, options) => played('bedrock', components, options);

describe('limits', () => {
  const after = (ticks, components, sections) => {
    const { scene } = onBedrock(components, { sections });
    scene.seek(ticks);
    return scene.world;
  };
  const again = { particle_effect: { effect: 'demo:spark', type: 'emitter' } };
  const breeding = { particle_lifetime_events: { creation_event: 'go' } };

  it.each([
    { emitter_rate_instant: { num_particles: 1e30 } },
    { emitter_rate_instant: { num_particles: 1e39 } },
    stream(1e300, 1e300),
  ])('hold %j to the most particles', (components) => {
    expect(after(2, components)).toMatchObject({
      alive: PARTICLE_LIMITS.particles,
      runningEffects: [{ limitMet: 'particles' }],
    });
  });

  it('end a chain of child effects, and a tree of them', () => {
    expect(after(40, breeding, { events: { go: again } })).toMatchObject({
      alive: PARTICLE_LIMITS.generations + 1,
      runningEffects: [{ limitMet: 'generations' }],
    });
    const tree = after(40, breeding, { events: { go: { sequence: Array(9).fill(again) } } });
    expect(tree).toMatchObject({
      childEmitters: PARTICLE_LIMITS.childEmitters,
      runningEffects: [{ limitMet: 'childEmitters' }],
    });
  });

  it('stop an effect whose Molang takes too long', () => {
    const slow = { per_update_expression: 'loop(1024, { loop(1024, { v.x = v.x + 1; }); });' };
    const world = after(300, { emitter_rate_instant: { num_particles: 5000 }, particle_initialization: slow });
    expect(world).toMatchObject({ alive: 0, runningEffects: [{ limitMet: 'workPerTick' }] });
  });

  it('stop an effect whose emitters would fill the memory', () => {
    const keys = Array.from({ length: 3000 }, (_, i) => particleKeyOf(0, { script: `v.own${i} = ${i};` }));
    const { scene, counts } = onBedrock({}, { animations: [emitting('idle', keys)] });
    expect([counts(1), scene.world.runningEffects[0].limitMet]).toEqual([[0], 'workPerTick']);
  });

  it('lose a particle whose speed runs away, rather than show one that is nowhere', () => {
    const runaway = { particle_initial_speed: 1, particle_motion_dynamic: { linear_drag_coefficient: 1e9 } };
    expect(after(100, runaway).alive).toBe(0);
  });

  it('let a long seek be taken in parts, to the same end', () => {
    const components = { ...stream(200), emitter_shape_sphere: {} };
    const { scene, at } = onBedrock(components);
    let parts = 1;
    while (!scene.seek(100, 100_000)) parts++;
    expect(parts).toBeGreaterThan(5);
    expect(at(100)).toEqual(onBedrock(components).at(100));
  });
});
