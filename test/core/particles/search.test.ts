import { describe, expect, it } from 'vitest';
import { effectOf, sparking } from '#test/support/effects';
import { preview } from '#test/support/host';
import { pngOf } from '#test/support/models';
import { converted, particleProblems } from '#test/support/particles';

const NO_FILES = { 'spark.json': undefined, 'spark.png': undefined };
const found = (files, options) =>
  preview(...sparking({}, { files: { ...NO_FILES, ...files }, ...options })).effects.effects[0];

describe('the search', () => {
  const tryInOrder = (paths, content, pick) =>
    paths.map((_, first) => pick(Object.fromEntries(paths.slice(first).map((path) => [path, content]))));

  it('tries the stored name, then the effect’s, each beside the model and then in particles', () => {
    const paths = ['fx.json', 'spark.particle.json', 'spark.json'].flatMap((name) => [
      `mobs/${name}`,
      `mobs/particles/${name}`,
    ]);
    const options = { file: 'mobs/m.bbmodel', key: { file: 'C:\\Users\\me/effects\\fx.json' } };
    expect(tryInOrder(paths, effectOf(), (files) => found(files, options).file)).toEqual(paths);
  });

  it('tries a texture beside the effect and then beside the model', () => {
    const paths = [
      'particles/spark.png',
      'particles/textures/particle/spark.png',
      'spark.png',
      'textures/particle/spark.png',
    ];
    expect(
      tryInOrder(paths, pngOf(), (files) => found({ 'particles/spark.json': effectOf(), ...files }).texture.path),
    ).toEqual(paths);
    expect(found({ 'spark.json': effectOf(), 'particles/spark.png': pngOf() }).texture.path).toBe(
      'particles/spark.png',
    );
  });

  it('passes over other JSON, and broken files', () => {
    const files = { 'spark.particle.json': '{ "particle_effect": ', 'particles/spark.particle.json': { elements: [] } };
    expect(found({ ...files, 'spark.json': effectOf() }).file).toBe('spark.json');
    expect(particleProblems(converted({}, { files }))).toMatchObject([
      { code: 'particle-invalid', severity: 'warning' },
    ]);
  });

  it('notes every path that it tried, so that a file that appears reloads the model', () => {
    expect(converted({}, { files: NO_FILES }).lookedFor).toContain('particles/spark.json');
    expect(converted({}, { files: { 'spark.png': undefined } }).lookedFor).toContain('particles/spark.png');
  });
});
