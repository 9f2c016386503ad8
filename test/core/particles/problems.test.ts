import { describe, expect, it } from 'vitest';
import { BUNDLE } from '#core/pack/layout';
import { effectOf, emitting, particleKeyOf, stream } from '#test/support/effects';
import { problemsWith } from '#test/support/host';
import { pngOf } from '#test/support/models';
import { converted, particleProblems } from '#test/support/particles';

const NO_FILES = { 'spark.json': undefined, 'spark.png': undefined };
const only = (components, options) => {
  const problems = particleProblems(converted(components, options));
  expect(problems).toHaveLength(1);
  return problems[0];
};
const uv = (fields) => ({
  particle_appearance_billboard: { uv: { texture_width: 64, texture_height: 64, ...fields } },
});
const pretty = (components, sections) => JSON.stringify(effectOf(components, sections), null, 2);
const textAt = (text, { line, column }) => text.split('\n')[line - 1].slice(column - 1);

describe('problems', () => {
  it('are none for a sound effect, or while effects are off', () => {
    expect(particleProblems(converted())).toEqual([]);
    expect(particleProblems(converted({}, { files: NO_FILES, server: { particleEffectsEnabled: false } }))).toEqual([]);
  });

  it('say where a missing effect was looked for, and the model still loads', () => {
    expect(only({}, { files: NO_FILES })).toMatchObject({
      code: 'particle-not-found',
      message: expect.stringContaining(
        'spark.particle.json, particles/spark.particle.json, spark.json and particles/spark.json',
      ),
      serverLog: "Particle effect 'spark' used by animation 'idle' in m was not found",
      places: [{ animation: 'idle', effect: 'spark', time: 0 }],
    });
    expect(converted({}, { files: NO_FILES }).summary.cubes).toBe(1);
  });

  it.each([
    ['{\n"particle_effect": {\n  "components": [} }', { line: 3, column: 18 }],
    ['', { detail: 'the file is empty' }],
    ['{ "particle_effect": 3 }', { detail: '"particle_effect" is not an object' }],
    [`{ "particle_effect": { "a": ${'['.repeat(5000)}${']'.repeat(5000)} } }`, { detail: 'it is nested too deeply' }],
    [' '.repeat(2 ** 20 + 1), { detail: 'it is past the limit of 1 MiB' }],
  ])('say what is broken in a file, and where (%#)', (text, place) => {
    expect(only({}, { files: { 'spark.json': text } })).toMatchObject({
      code: 'particle-invalid',
      severity: 'error',
      places: [{ path: 'spark.json', ...place }],
    });
  });

  it('point at the very character of a mistake in Molang, past escapes', () => {
    const text = pretty({ particle_initial_speed: '1 +\n\t2 (3)' });
    const problem = only({}, { files: { 'spark.json': text } });
    expect(problem).toMatchObject({ code: 'molang-syntax', editions: ['java', 'bedrock'] });
    expect(textAt(text, problem.places[0])).toBe('(3)"');
  });

  it('keep to Bedrock a mistake that the server never reads, or forgives', () => {
    const components = { particle_initial_speed: 'v.a = 1; v.a * 2' };
    expect(only(components)).toMatchObject({ code: 'molang-syntax', editions: ['bedrock'] });
    const [problem] = problemsWith('molang-syntax', converted({ particle_motion_collision: { enabled: '1 +' } }));
    expect(problem.editions).toEqual(['bedrock']);
  });

  it('name the expression that the server refuses, and the bundle keeps the effect', () => {
    const components = { particle_initial_speed: '2 * math.sign(1)' };
    expect(only(components)).toMatchObject({
      code: 'particle-java-rejected',
      message: expect.stringContaining('"2 * math.sign(1)": the server has no math.sign'),
    });
    expect(Object.keys(converted(components).files).filter((path) => /particle.*json/.test(path))).toEqual([
      `${BUNDLE}particles/m_spark.json`,
    ]);
  });

  it('cover a key’s script', () => {
    expect(only({}, { key: { script: 'v.a = 1;\nv.b = * 2;' } })).toMatchObject({
      code: 'molang-syntax',
      places: [{ animation: 'idle', line: 2, column: 7 }],
    });
    expect(only({}, { key: { script: 'v.a = math.sign(1)' } }).code).toBe('particle-java-rejected');
  });

  it('point at a value of the wrong kind', () => {
    const text = pretty({ emitter_shape_point: { offset: [1, 2] }, particle_appearance_tinting: { color: 'red' } });
    const { code, places } = only({}, { files: { 'spark.json': text } });
    expect([code, ...places.map((place) => [textAt(text, place), place.detail])]).toEqual([
      'particle-value-invalid',
      ['[', '"offset" should be a list of 3 values'],
      ['"red"', '"color" should be a colour such as #RRGGBB or #AARRGGBB'],
    ]);
  });

  it('point once at a key in the wrong letter case', () => {
    const components = { emitter_local_space: { Position: true }, ...uv({ flipbook: { base_uv: [4, 0] } }) };
    expect(only(components).places.map(({ detail }) => detail)).toEqual([
      '"Position" should be spelt "position"',
      '"base_uv" should be spelt "base_UV"',
    ]);
  });

  const twoNames = {
    animations: [emitting('idle', [particleKeyOf(0, { effect: 'a b' }, { effect: 'A_b' })])],
    files: { 'a b.json': effectOf(), 'a_b.json': effectOf() },
  };
  const lostChild = {
    sections: {
      events: { go: { sequence: ['demo:gone', 'minecraft:flame'].map((effect) => ({ particle_effect: { effect } })) } },
    },
  };

  it.each([
    [
      'particle-locator-missing',
      "follows locator 'gone', which the model does not have",
      {},
      { key: { locator: 'gone' } },
    ],
    [
      'particle-texture-missing',
      "uses texture 'textures/particle/spark', which is not next to spark.json",
      {},
      { files: { 'spark.png': undefined } },
    ],
    [
      'particle-texture-missing',
      'spark.png, because it is damaged',
      {},
      { files: { 'spark.png': pngOf().subarray(0, 40) } },
    ],
    [
      'particle-java-unsupported',
      'uses particle_kill_plane, emitter_rate_manual, which',
      { particle_kill_plane: [0, 1, 0, 9], emitter_rate_manual: {} },
    ],
    ['particle-capped', 'the 100 particles that the server allows one effect', stream(30)],
    [
      'particle-capped',
      'the 5 particles that the server shows one player',
      stream(2),
      { server: { maxParticlesPerViewer: 5 } },
    ],
    ['particle-capped', 'more than the 16 values', uv({ uv: ['v.particle_random_1 * 60', 0], uv_size: [4, 4] })],
    [
      'file-too-large',
      '1000000000 frames, past the limit of 512',
      uv({ flipbook: { size_UV: [1, 1], max_frame: 1e9 } }),
    ],
    ['particle-never-plays', 'animation "cast"', {}, { animations: [emitting('cast')] }],
    [
      'held-display-missing',
      'Bedrock shows none of its particles',
      {},
      { animations: [emitting('cast')], files: { 'm.yml': 'material: STICK' } },
    ],
    ['particle-name-clash', 'are both "a_b"', {}, twoNames],
    ['particle-child-missing', 'the effect "demo:gone",', {}, lostChild],
  ])('%s: %s', (code, words, components, options) => {
    const problem = only(components, options);
    expect([problem.code, `${problem.message} ${problem.serverLog}`]).toEqual([code, expect.stringContaining(words)]);
  });

  it.each([
    ['particle-capped', '"spawn_rate"', stream(30)],
    ['particle-capped', '"uv"', uv({ uv: ['v.particle_random_1 * 60', 0] })],
    ['file-too-large', '"uv"', uv({ flipbook: { size_UV: [1, 1], max_frame: 1e9 } })],
    ['particle-java-unsupported', '"collision_radius"', { particle_motion_collision: { collision_radius: 1 } }],
    ['particle-child-missing', '"go"', {}, lostChild.sections],
  ])('%s leads to the part of the effect’s file that holds %s', (code, firstKey, components, sections) => {
    const text = pretty(components, sections);
    const problem = only({}, { files: { 'spark.json': text } });
    expect(problem).toMatchObject({ code, places: [{ effect: 'spark', path: 'spark.json' }] });
    expect(text.split('\n')[problem.places[0].line]).toContain(firstKey);
  });

  it('name the other effects that meet a cause, and not the first again', () => {
    const animations = [emitting('idle', [particleKeyOf(0, {}, { effect: 'smoke' })])];
    const files = { 'spark.particle.json': '{', 'spark.json': '{', 'smoke.json': '{' };
    expect(only({}, { animations, files }).message).toMatch(/nothing\. The effect "smoke" also has this problem\.$/);
  });

  it('do not call an effect capped that stays under the caps', () => {
    expect(particleProblems(converted({ ...stream(90), particle_lifetime_expression: { max_lifetime: 1 } }))).toEqual(
      [],
    );
  });

  it('are one for each cause, however many effects meet it', () => {
    const keys = Array.from({ length: 300 }, (_, i) => particleKeyOf(0, { effect: `gone${i}` }));
    const problems = particleProblems(converted({}, { animations: [emitting('idle', keys)] }));
    expect(problems.map(({ code, places }) => [code, places.length])).toEqual([
      ['particle-not-found', 256],
      ['file-too-large', 0],
    ]);
  });
});
