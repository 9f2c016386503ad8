import { describe, expect, it } from 'vitest';
import { splitMix64 } from '#core/base/math/random';
import { ASSETS, BUNDLE, bundlePaths } from '#core/pack/layout';
import { optimize } from '#core/project/optimize/optimize';
import { nodeCodecs } from '#electron/workspace/codecs';
import { effectOf, emitting, particleKeyOf } from '#test/support/effects';
import { jsonIn, problemsWith } from '#test/support/host';
import { pngOf } from '#test/support/models';
import { converted } from '#test/support/particles';

const SPRITE_TEXTURE = 'freeminecraftmodels:entity/fmm_particles/m/spark';
const particlePaths = ({ files }) => Object.keys(files).filter((path) => path.includes('particle'));
const withUv = (uv, options) => converted({ particle_appearance_billboard: { uv } }, options);

function spriteUvs(conversion) {
  const count = particlePaths(conversion).filter((path) => path.includes('/items/')).length;
  const sprite = (n) => jsonIn(conversion, `${ASSETS}models/particle/m/spark/${n}.json`);
  return Array.from({ length: count }, (_, n) => sprite(n).elements[0].faces.south.uv);
}

describe('Java sprites', () => {
  it('are tinted, unshaded planes that show from both sides, kept from Bedrock', () => {
    const conversion = withUv({ texture_width: 32, texture_height: 64, uv: [8, 16], uv_size: [8, 8] });
    expect(jsonIn(conversion, `${ASSETS}items/particle/m/spark/0.json`).model).toEqual({
      type: 'minecraft:model',
      model: 'freeminecraftmodels:particle/m/spark/0',
      tints: [{ type: 'minecraft:custom_model_data', index: 0, default: 0xffffff }],
    });
    const face = (uv) => ({ uv, texture: '#0', tintindex: 0 });
    expect(jsonIn(conversion, `${ASSETS}models/particle/m/spark/0.json`)).toEqual({
      textures: { 0: SPRITE_TEXTURE, particle: SPRITE_TEXTURE },
      elements: [
        {
          from: [0, 0, 8],
          to: [16, 16, 8],
          shade: false,
          faces: { south: face([4, 4, 8, 6]), north: face([8, 4, 4, 6]) },
        },
      ],
    });
    expect(conversion.files[`${ASSETS}textures/entity/fmm_particles/m/spark.png`]).toEqual(pngOf());
    expect(jsonIn(conversion, `${ASSETS}rspm_item_java_only/particle/m/spark.json`)).toEqual({});
    expect(conversion.summary.atlasTextures).toContain(SPRITE_TEXTURE);
  });

  it('are numbered by variant, sorted by v and then u, and then by frame', () => {
    const base = ['v.particle_random_1 < 0.5 ? 8 : 0', 'v.emitter_random_3 < 0.5 ? 4 : 0'];
    const flipbook = { base_UV: base, size_UV: [4, 4], step_UV: [4, 0], max_frame: 2 };
    const corners = spriteUvs(withUv({ texture_width: 16, texture_height: 16, flipbook })).map(([u, v]) => `${u},${v}`);
    expect(corners.join(' ')).toBe('0,0 4,0 8,0 12,0 0,4 4,4 8,4 12,4');
  });

  it('are at most 16 variants, from the least to the greatest, and stay inside the image', () => {
    const uvs = spriteUvs(withUv({ uv: ['v.particle_random_2', 0], uv_size: [0.25, 1] }));
    expect([uvs.length, uvs[0], uvs[15]]).toEqual([16, [0, 0, 4, 16], [15.9984, 0, 16, 16]]);
  });

  it('are sampled with the server’s generator', () => {
    const draw = splitMix64(42);
    expect([draw(), draw(), draw()]).toEqual([0.7415648787718233, 0.1599103928769201, 0.27860113025513866]);
    const cell = (random) => `math.floor(v.particle_random_${random} * 4) * 4`;
    const grid = { texture_width: 16, texture_height: 16, uv: [cell(1), cell(2)], uv_size: [4, 4] };
    expect(spriteUvs(withUv(grid))).toHaveLength(14);
  });

  it('are sampled with the emitter’s randoms equal to the particle’s, and with no variables left over', () => {
    const uv = ['v.particle_random_2 - v.emitter_random_2', 'v.n = v.n + 0.5; return v.n;'];
    expect(spriteUvs(withUv({ uv, uv_size: [0.5, 'v.n + 0.25'] }))).toEqual([[0, 8, 8, 12]]);
  });

  it('draw Molang’s random numbers from that generator too, U before V', () => {
    const uvs = spriteUvs(withUv({ uv: ['math.random(0, 1)', 'math.random(0, 1)'] }));
    expect(uvs).toContainEqual([11.86504, 2.55857, 11.86504, 2.55857]);
  });

  it.each([
    [{ flipbook: {} }, [[0, 0, 0, 0]]],
    [{ texture_width: 16.9, texture_height: 16, uv: [4, 4], uv_size: [4, 4] }, [[4, 4, 8, 8]]],
    [{ texture_width: 0.5, flipbook: { size_UV: [0.5, 0.5], max_frame: 1.6 } }, Array(2).fill([0, 0, 16, 16])],
  ])('take the server’s defaults and rounding for %j', (uv, uvs) => {
    expect(spriteUvs(withUv(uv))).toEqual(uvs);
  });

  it.each([false, true])(
    'keep their texels in a padded texture, which Bedrock does not get (optimized: %s)',
    (isSmall) => {
      const uv = { texture_width: 24, texture_height: 8, uv: [8, 2], uv_size: [16, 6] };
      const plain = withUv(uv, { files: { 'spark.png': pngOf(24, 8) } });
      const conversion = isSmall ? optimize(plain, nodeCodecs) : plain;
      const [java, bedrock] = [ASSETS, BUNDLE].map((root) =>
        nodeCodecs.decodePng(conversion.files[`${root}textures/entity/fmm_particles/m/spark.png`]),
      );
      expect([java.width, java.height, bedrock.width, bedrock.height]).toEqual([32, 16, 24, 8]);
      expect(spriteUvs(conversion)).toEqual([[4, 2, 12, 8]]);
      const row = ({ pixels, width }, y) => [...pixels.subarray(4 * y * width, 4 * (y * width + 24))];
      expect(row(java, 7)).toEqual(row(bedrock, 7));
    },
  );

  it('stop at a limit for the whole model', () => {
    const flipbook = { base_UV: ['v.particle_random_1', 0], max_frame: 320 };
    const keys = ['spark', 'again'].map((effect) => particleKeyOf(0, { effect, file: 'spark.json' }));
    const conversion = withUv({ flipbook }, { animations: [emitting('idle', keys)] });
    expect(particlePaths(conversion).filter((path) => path.includes('/items/'))).toHaveLength(16 * 320);
    expect(problemsWith('file-too-large', conversion)).toMatchObject([{ places: [{ effect: 'again' }] }]);
  });

  it('are one whole image without a region, and one white square without a texture', () => {
    expect(spriteUvs(withUv({ texture_width: 16 }))).toEqual([[0, 0, 16, 16]]);
    const plain = withUv({ flipbook: { size_UV: [0.5, 0.5], max_frame: 4 } }, { files: { 'spark.png': undefined } });
    const { width, pixels } = nodeCodecs.decodePng(plain.files[`${ASSETS}textures/entity/fmm_particles/m/spark.png`]);
    expect([spriteUvs(plain), width, new Set(pixels)]).toEqual([[[0, 0, 16, 16]], 16, new Set([255])]);
  });

  it.each([
    ['Big Spark!', 'big_spark_'],
    ['..', '_'],
    ['__proto__', '__proto__'],
  ])('of "%s" go in the folder %s', (effect, folder) => {
    const conversion = converted({}, { key: { effect, file: 'spark.json' } });
    expect(particlePaths(conversion)).toContain(`${ASSETS}items/particle/m/${folder}/0.json`);
    const { description } = jsonIn(conversion, bundlePaths('m').entity)['minecraft:client_entity'];
    expect(Object.values(description.particle_effects)).toEqual([`fmm:m_${folder}`]);
  });
});

describe('the bundle', () => {
  const effectIn = (conversion, name = 'spark') =>
    jsonIn(conversion, `${BUNDLE}particles/m_${name}.json`).particle_effect;

  it('holds each effect whole, renamed and pointed at its texture', () => {
    const components = { particle_motion_collision: { collision_radius: 0.1 } };
    const conversion = converted(components);
    const renamed = effectOf(components, {
      identifier: 'fmm:m_spark',
      texture: 'textures/entity/fmm_particles/m/spark',
    });
    expect(effectIn(conversion)).toEqual(renamed.particle_effect);
    expect(conversion.files[`${BUNDLE}textures/entity/fmm_particles/m/spark.png`]).toEqual(pngOf());
  });

  it('keeps the path of a texture that is not found, which may be the game’s own', () => {
    const { description } = effectIn(converted({}, { files: { 'spark.png': undefined } }));
    expect(description.basic_render_parameters.texture).toBe('textures/particle/spark');
  });

  it('holds the keys at whole ticks, with scripts that end as Bedrock needs', () => {
    const keys = [
      particleKeyOf(0.37, { locator: 'tip', script: ' v.a = 1 ' }, { locator: 'gone', bind_to_actor: false }),
      particleKeyOf(1, { script: 'v.a = = 1' }, { effect: 'gone' }),
    ];
    const { animations } = jsonIn(converted({}, { animations: [emitting('idle', keys)] }), bundlePaths('m').animations);
    expect(Object.values(animations)[0].particle_effects).toEqual({
      0.35: [
        { effect: 'spark', locator: 'tip', pre_effect_script: 'v.a = 1;' },
        { effect: 'spark', bind_to_actor: false },
      ],
      '1.0': { effect: 'spark' },
    });
  });

  it('takes in the effects that events start, and points the events at them', () => {
    const starting = (effect) => ({ events: { go: { randomize: [{ particle_effect: { effect } }] } } });
    const files = {
      'splash.particle.json': effectOf({}, { identifier: 'other:splash' }),
      'particles/splash.json': effectOf({}, { identifier: 'demo:splash', ...starting('demo:spark') }),
    };
    const conversion = converted({}, { files, sections: starting('demo:splash') });
    const childOf = (name) => effectIn(conversion, name).events.go.randomize[0].particle_effect.effect;
    expect(['spark', 'splash'].map(childOf)).toEqual(['fmm:m_splash', 'fmm:m_spark']);
    expect(particlePaths(conversion).filter((path) => path.includes('splash') && !path.startsWith(BUNDLE))).toEqual([]);
  });
});

describe('the server’s settings', () => {
  const item = { 'm.yml': 'material: STICK', 'm.json': { elements: [] } };
  const timelineIn = (conversion) =>
    Object.values(jsonIn(conversion, bundlePaths('m').animations).animations)[0].particle_effects;

  it('can take every particle file out of the pack', () => {
    const conversion = converted({}, { files: item, server: { particleEffectsEnabled: false } });
    expect([particlePaths(conversion), timelineIn(conversion)]).toEqual([[], undefined]);
  });

  it('can leave only Java’s', () => {
    const conversion = converted({}, { files: item, server: { sendCustomModelsToBedrockClientsV2: false } });
    const folders = particlePaths(conversion).map((path) => path.split('/')[2]);
    expect([folders.sort(), timelineIn(conversion)]).toEqual([
      ['items', 'models', 'rspm_item_java_only', 'textures'],
      undefined,
    ]);
  });
});
