import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readEffect } from '#core/particles/effect/read';
import { effectOf, stream } from '#test/support/effects';
import { problemsWith } from '#test/support/host';
import { converted, particleProblems, played } from '#test/support/particles';

describe('reading an effect', () => {
  it.each([
    { emitter_rate_steady: { spawn_rate: '1 +' } },
    { emitter_lifetime_looping: { sleep_time: '1 +' } },
    { emitter_shape_point: {}, emitter_shape_disc: { radius: '1 +' } },
  ])('finds the mistake in a component that another overrules: %j', (components) => {
    expect(problemsWith('molang-syntax', converted(components))).toHaveLength(1);
    expect(['java', 'bedrock'].flatMap((view) => played(view, components).counts(0))).toEqual([0, 1]);
  });

  it('takes an unknown name as 0 on Java, and as a mistake on Bedrock', () => {
    const components = { emitter_rate_instant: { num_particles: 'count + 2' } };
    expect(problemsWith('molang-syntax', converted(components))).toMatchObject([{ editions: ['bedrock'] }]);
    expect(played('java', components).counts(0)).toEqual([2]);
  });

  it('takes texturewidth and textureheight only on Bedrock', () => {
    const uv = { texturewidth: 32, textureheight: 8, uv: [0, 0] };
    const json = effectOf({ particle_appearance_billboard: { uv } });
    expect(['bedrock', 'server'].map((runner) => readEffect(json, runner).effect.appearance.region)).toMatchObject([
      { textureWidth: 32, textureHeight: 8 },
      { textureWidth: 1, textureHeight: 1 },
    ]);
  });

  it('reads a file as people save it', () => {
    const components = { ...stream(6), emitter_shape_sphere: { radius: 2, surface_only: true } };
    const untidy = `\uFEFF// Sparks\n${JSON.stringify(effectOf(components), null, 2)}`
      .replace(/: (\d+|true)/g, ': "$1"')
      .replace('minecraft:emitter_shape_sphere', 'Minecraft:Emitter_Shape_Sphere')
      .replace(/\n}$/, ', /* end */ }')
      .replaceAll('\n', '\r\n');
    const files = { 'spark.json': undefined, 'Spark.JSON': untidy };
    for (const view of ['java', 'bedrock'])
      expect(played(view, {}, { files }).at(30)).toEqual(played(view, components).at(30));
    expect(particleProblems(converted({}, { files }))).toEqual([]);
  });

  it('plays any value in any field, with finite numbers', () => {
    const fields = {
      emitter_rate_instant: 'num_particles',
      emitter_shape_disc: 'plane_normal',
      emitter_shape_box: 'half_dimensions',
      particle_motion_dynamic: 'linear_acceleration',
      particle_motion_collision: 'events',
      particle_appearance_billboard: 'uv',
      particle_appearance_tinting: 'color',
      particle_lifetime_events: 'timeline',
    };
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { maxLength: 4 }),
    );
    const property = fc.property(
      fc.constantFrom(...Object.entries(fields)),
      value,
      fc.constantFrom('java', 'bedrock'),
      ([name, field], any, view) => {
        const particles = played(
          view,
          { [name]: { [field]: any } },
          { sections: { curves: { 'v.c': any }, events: { go: any } } },
        ).at(2);
        expect(
          particles.flatMap(({ position, size, color }) => [...position, ...size, ...color]).every(Number.isFinite),
        ).toBe(true);
      },
    );
    fc.assert(property);
  });
});
