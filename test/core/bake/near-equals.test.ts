import { describe, expect, it } from 'vitest';
import { textOf } from '#core/files/text';
import { loadSettings } from '#core/settings/load';
import { sparking } from '#test/support/effects';
import { fixed, problemsIn } from '#test/support/fixes';
import { convert, problemsWith } from '#test/support/host';
import { converted, played } from '#test/support/particles';
import { rename } from '../references/projects';

const SHRINK = 'Shrink it on Java instead';
const BLEND = { sections: { material: 'particles_blend' } };
const choosing = (kind, entry = 'spark.json') => ({ nearEquals: { shrink: [], box: [], [kind]: [entry] } });
const tinted = (color, size = [0.5, 'v.w = 2; return v.w;']) => ({
  particle_appearance_billboard: { size },
  particle_appearance_tinting: { color },
});
const GRADIENT = {
  interpolant: 'v.particle_age',
  gradient: { '1': '#00ffffff', '0.25': '#ffffffff', '0': '#80ffffff' },
};
const FADING = tinted(GRADIENT);
const FILLING = {
  emitter_rate_instant: { num_particles: 20 },
  emitter_shape_entity_aabb: { offset: [1, 'v.particle_random_1', 0], surface_only: true },
};

function projectOf(components, settings) {
  const [model, { files }] = sparking(components, BLEND);
  return { 'm.bbmodel': model, ...files, ...(settings && { 'project.diptych': settings }) };
}

describe('a fade', () => {
  it.each([
    ['a gradient', FADING],
    [
      'a list of colours',
      tinted({
        interpolant: 'v.particle_age',
        gradient: [
          [1, 1, 1, 1],
          [1, 1, 1, '0.6 - v.particle_age'],
          [1, 1, 1, 0],
        ],
      }),
    ],
    ['Molang', tinted([1, 1, 1, '1 - v.particle_age'])],
  ])('by %s becomes a shrink on Java, whose area follows the alpha', (_, components) => {
    const options = { ...BLEND, bake: true, ...choosing('shrink') };
    const [java, bedrock] = ['java', 'bedrock'].map((view) => played(view, components, options));
    for (const tick of [0, 3, 8, 15, 25]) {
      const [[{ size }], [faded]] = [java.at(tick), bedrock.at(tick)];
      expect(faded.size).toEqual([0.5, 2]);
      expect(size[0] * size[1]).toBeCloseTo(faded.color[3], 3);
    }
    expect(problemsWith('particle-fade-lost', converted(components, options))).toEqual([]);
  });

  it.each([
    ['unasked', { bake: true }, undefined],
    ['for another effect', { bake: true, ...choosing('shrink', 'smoke.json') }, undefined],
    ['with the server’s own pack', { bake: true, ...choosing('shrink'), server: { pack: 'own' } }, undefined],
    ['without baking', choosing('shrink'), 'available'],
  ])('is not shrunk %s, and stays reported', (_, settings, baking) => {
    const options = { ...BLEND, ...settings };
    expect(played('java', FADING, options).at(15)[0].size).toEqual([0.5, 2]);
    expect(problemsWith('particle-fade-lost', converted(FADING, options)).map((found) => found.baking)).toEqual([
      baking,
    ]);
  });

  it('is not reported where Bedrock shows none', () => {
    expect(problemsWith('particle-fade-lost', converted(FADING))).toEqual([]);
    expect(problemsWith('particle-fade-lost', converted(tinted('#80ffffff'), BLEND))).toEqual([]);
  });

  it('stays a shrink when the baked folder is baked again without the setting', () => {
    const { serverFiles } = converted(FADING, { ...BLEND, bake: true, ...choosing('shrink') });
    const again = convert(serverFiles['m.fmmodel'], { bake: true, file: 'm.fmmodel', files: serverFiles });
    expect(textOf(serverFiles['m.fmmodel'])).toContain('"near_equals":["shrink"]');
    expect(again.serverFiles).toEqual(serverFiles);
  });
});

it('fills the hitbox on Java as the entity’s box is filled on Bedrock, whatever the locator', () => {
  const options = { key: { locator: 'tip' }, bake: true };
  const shown = (view, more) =>
    played(view, FILLING, { ...options, ...more })
      .at(3)
      .map(({ position }) => position);
  expect(new Set(shown('java', { bake: false }).map(String))).toEqual(new Set(['0,16,0']));
  expect(new Set(shown('java').map(([x, , z]) => [x, z].join()))).toEqual(new Set(['16,0']));
  expect(problemsWith('particle-java-unsupported', converted(FILLING, options))).toHaveLength(1);
  expect(shown('java', choosing('box', '.'))).toEqual(shown('blockbench'));
  expect(problemsWith('particle-java-unsupported', converted(FILLING, { ...options, ...choosing('box') }))).toEqual([]);
});

describe('the choice', () => {
  it('is added to the settings, and no other file changes', () => {
    const files = projectOf(FADING, '// Mine\nnearEquals = { shrink = ["smoke.json"] }\n');
    const { found, plan, after, left } = fixed(files, { code: 'particle-fade-lost', choice: SHRINK });
    expect(found[0].choices).toEqual([SHRINK]);
    expect(plan.files.map(({ file }) => file)).toEqual(['project.diptych']);
    expect(after['project.diptych']).toMatch(/^\/\/ Mine\n/);
    expect(loadSettings(after['project.diptych']).settings.nearEquals.shrink).toEqual(['smoke.json', 'spark.json']);
    expect(left[0].choices).toBeUndefined();
  });

  it('starts the settings of a project that has none', () => {
    const { after } = fixed(projectOf(FILLING), {
      code: 'particle-java-unsupported',
      choice: 'Fill the hitbox on Java',
    });
    expect(loadSettings(after['project.diptych'])).toMatchObject({ problems: [], settings: choosing('box') });
  });

  it('is never made by a plain fix', () => {
    expect(fixed(projectOf(FADING), { code: 'particle-fade-lost' }).plan.files).toEqual([]);
  });

  it.each(['server = { pack = "own" }', 'mute = [', 'format = 99'])(
    'is not offered with the settings %s',
    (settings) => {
      const found = problemsIn(projectOf(FADING, settings)).filter(({ code }) => code === 'particle-fade-lost');
      expect(found.map(({ choices }) => choices)).toEqual([undefined]);
    },
  );

  it('follows its effect through a rename', () => {
    const { files } = rename(projectOf(FADING, 'nearEquals = { shrink = ["spark.json"] }'), 'spark.json', 'smoke.json');
    expect(loadSettings(files['project.diptych']).settings.nearEquals.shrink).toEqual(['smoke.json']);
  });
});

it('reports parametric motion as cured by baking', () => {
  const components = {
    emitter_local_space: { position: true },
    particle_motion_parametric: { relative_position: ['v.particle_age', 0, 0] },
  };
  const reported = (options) =>
    problemsWith('particle-java-unsupported', converted(components, options)).map(({ baking }) => baking);
  expect([{}, { server: { pack: 'own' } }, { bake: true }].map(reported)).toEqual([['available'], [undefined], []]);
});

it('lets the author’s effect be renamed in a baked folder', () => {
  const { serverFiles } = converted(
    { emitter_shape_point: { offset: [1, 1, 1] } },
    { bake: true, key: { locator: 'tip' } },
  );
  const { files } = rename(serverFiles, 'spark.json', 'smoke.json');
  const result = convert(files['m.fmmodel'], { file: 'm.fmmodel', files });
  expect(result.companions.readable).toEqual(
    expect.arrayContaining(['smoke.json', expect.stringMatching(/^spark\.java-/)]),
  );
});
