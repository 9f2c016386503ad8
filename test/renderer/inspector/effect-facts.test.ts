import { expect, it } from 'vitest';
import { emitting, particleKeyOf, sparking } from '#test/support/effects';
import { preview } from '#test/support/host';
import { factsOf } from '../../../renderer/inspector/effects/effect-facts';

it('counts the sprites of baking’s copies, and no longer lists what they make up for', () => {
  const components = {
    emitter_local_space: { position: true },
    particle_motion_parametric: { relative_position: ['v.particle_age', 0, 0] },
    particle_motion_collision: { collision_radius: 0.1 },
  };
  const animations = [emitting('idle', [particleKeyOf(0, {}, { locator: 'tip' })])];
  const facts = (bake) =>
    Object.fromEntries(factsOf(preview(...sparking(components, { animations, bake })).effects.effects[0]));
  expect(facts(false)).toMatchObject({
    'Java sprites': ['1'],
    'Java drops': ['particle_motion_parametric', 'particle_motion_collision'],
  });
  expect(facts(true)).toMatchObject({ 'Java sprites': ['2'], 'Java drops': ['particle_motion_collision'] });
});
