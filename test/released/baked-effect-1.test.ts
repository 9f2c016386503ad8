// This key is as baked models on servers hold it. Never edit it or what it means.
import { expect, test } from 'vitest';
import { effectOf, emitting, particleKeyOf } from '#test/support/effects';
import { convert, jsonIn, preview } from '#test/support/host';
import { modelOf } from '#test/support/models';

const POINT = {
  effect: 'spark_java',
  locator: '',
  file: 'spark.java-0badc0de.json',
  script: '',
  bind_to_actor: true,
  near_equals: ['shrink'],
  before_baking: { effect: 'spark', file: 'spark.json', script: 'v.size = 2;' },
};

test('a baked key gives Java its copy, and Bedrock what the author wrote', () => {
  const model = modelOf({ animations: [emitting('idle', [particleKeyOf(0, POINT)])] });
  const files = {
    'spark.json': effectOf({ particle_initial_speed: 1 }),
    [POINT.file]: effectOf({ particle_initial_speed: 2 }),
  };
  const result = convert(model, { files });
  const bundled = jsonIn(result, 'assets/freeminecraftmodels/rspm_bedrock_pack/particles/m_spark.json');
  expect(bundled.particle_effect.components['minecraft:particle_initial_speed']).toBe(1);
  expect(Object.keys(result.files).filter((path) => path.includes('/items/particle/'))).toEqual([
    'assets/freeminecraftmodels/items/particle/m/spark_java/0.json',
  ]);
  expect(preview(model, { files }).served.animations[0].particleKeys).toMatchObject([
    { effect: 'spark', script: 'v.size = 2;', forJava: { file: POINT.file, script: '', nearEquals: ['shrink'] } },
  ]);
});
