import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundlePaths, jsonBytes } from '#core/pack/layout';
import { defaultSettings } from '#core/settings/load';
import { loadBundle } from '#core/views/bedrock-client/load';
import { loadJava } from '#core/views/java-client';
import { EXCEPTIONS, schemaFaults } from '#test/support/bedrock-schemas';
import { build, MCPACK, readZip, ZIP } from '#test/support/cli';
import { CORPUS, describeWithCorpus } from '#test/support/corpus';
import { convert } from '#test/support/host';
import { cubeOf, modelOf } from '#test/support/models';
import { TestProject } from '#test/support/test-project';

const BUILDS = [
  ['plain', [], '2.10'],
  ['baked and optimized', ['--bake', '--optimize'], '2.10'],
  ['for 2.16, optimized', ['--optimize'], '2.16'],
];

async function built(folder, flags = [], release = '2.16') {
  const project = new TestProject();
  onTestFinished(() => project.dispose());
  project.copy(folder);
  project.write({ 'project.diptych': `server = { release = "${release}" }` });
  await build(project, ...flags);
  return { combined: readZip(project.out, ZIP), bedrock: readZip(project.out, MCPACK) };
}

const isValid = (folder) => async (_, flags, release) => {
  const { combined, bedrock } = await built(folder, flags, release);
  expect(bedrock.paths.filter((path) => path.startsWith('animations/')).length).toBeGreaterThan(3);
  const leans = JSON.stringify(bedrock.json(bedrock.paths.find((path) => path.startsWith('models/')))).includes(
    '_lean',
  );
  expect(leans).toBe(release === '2.16');
  expect(schemaFaults(bedrock.files)).toEqual([]);
  // The schemas say nothing of what is inside an animation, nor of names.
  expect(loadBundle(combined.files).refusals).toEqual([]);
  expect(loadJava({ files: combined.files, settings: defaultSettings() }).refusals).toEqual([]);
};

describe('Mojang’s schemas and both views', () => {
  it.each(BUILDS)('take every file of the sample, %s', isValid('resources/sample'));
});

describeWithCorpus('Mojang’s schemas and both views', () => {
  it.each(BUILDS)('take every file of the corpus, %s', isValid(join(CORPUS, 'models')));
});

it('Mojang’s schemas refuse a fault in each kind of file, and each exception to them is needed', async () => {
  const { bedrock } = await built('resources/sample');
  const faults = {
    'entity/': (json) => (json['minecraft:client_entity'].description.scripts.animate = 'idle'),
    'models/': (json) => (json['minecraft:geometry'][0].bones[0].pivot = [0, null, 0]),
    'animations/': (json) => (json.animations = []),
    'animation_controllers/': (json) => delete json.format_version,
    'render_controllers/': (json) => (Object.values(json.render_controllers)[0].textures = 'Texture.default'),
    'particles/': (json) => (json.particle_effect.components['minecraft:emitter_shape_sphere'] = { radius: null }),
    'manifest.json': (json) => delete json.modules,
  };
  for (const [start, spoil] of Object.entries(faults)) {
    const path = bedrock.paths.find((candidate) => candidate.startsWith(start));
    const json = bedrock.json(path);
    spoil(json);
    expect(schemaFaults({ [path]: jsonBytes(json) })).toEqual([expect.stringContaining(path)]);
  }

  const effect = bedrock.json(bedrock.paths.find((path) => path.startsWith('particles/')));
  const color = { gradient: ['#ff0000', '#0000ff'], interpolant: 0 };
  effect.particle_effect.components['minecraft:particle_appearance_tinting'] = { color };
  const glowing = convert(modelOf({ elements: [cubeOf('eye', { light_emission: 15 })] }));
  const files = {
    ...bedrock.files,
    'particles/gradient.json': jsonBytes(effect),
    'render_controllers/glow.json': glowing.files[bundlePaths('m').renderControllers],
  };
  expect(schemaFaults(files)).toEqual([]);
  for (const exception of EXCEPTIONS) {
    const others = EXCEPTIONS.filter((other) => other !== exception);
    expect(schemaFaults(files, others), exception.reason).not.toEqual([]);
  }
});
