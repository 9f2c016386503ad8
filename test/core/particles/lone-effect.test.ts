import { describe, expect, it } from 'vitest';
import { previewEffect } from '#core/convert/lone-effect';
import { BUNDLE } from '#core/pack/layout';
import { defaultSettings } from '#core/settings/load';
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { effectOf, stream } from '#test/support/effects';
import { jsonIn, memoryHost } from '#test/support/host';
import { pngOf } from '#test/support/models';
import { alone } from '#test/support/playback';

describe('an effect on its own', () => {
  const lone = (files, file = 'mobs/particles/spark.json') => previewEffect(file, memoryHost(files), defaultSettings());

  it('plays from a pack on both editions, with a texture from beside the models', () => {
    const files = {
      'mobs/particles/spark.json': effectOf(stream()),
      'mobs/spark.json': effectOf(),
      'mobs/spark.png': pngOf(),
    };
    const { preview: shown, problems } = lone(files);
    expect(problems.map(({ code }) => code)).toEqual(['particle-capped']);
    expect(jsonIn(shown, `${BUNDLE}particles/preview_spark.json`)).toBeDefined();
    for (const view of ['java', 'bedrock']) {
      const scene = createParticles(view, shown, alone());
      scene.seek(4);
      expect(snapshot(scene.world)).toHaveLength(5);
    }
  });

  it('fires again once an effect that plays once has died away', () => {
    const files = {
      'mobs/particles/spark.json': effectOf({
        particle_lifetime_expression: { max_lifetime: '1 + v.particle_random_1' },
      }),
    };
    expect(lone(files).preview.source.animations[0].length).toBe(2.5);
  });

  it('has no preview while it is broken, or is not an effect', () => {
    expect(lone({ 'a.json': '{ "particle' }, 'a.json')).toMatchObject({
      preview: undefined,
      problems: [{ code: 'particle-invalid', file: 'a.json' }],
    });
    expect(lone({ 'a.json': {} }, 'a.json')).toEqual({ problems: [] });
  });
});
