import { describe, expect, it } from 'vitest';
import { planNewFile } from '#core/create/plan';
import { EFFECT_PRESETS } from '#core/create/presets';
import { TypeRegistry } from '#core/data/types/registry';
import { FileSet } from '#core/references/file-set';
import { schemaFaults } from '#test/support/bedrock-schemas';
import { memoryHost } from '#test/support/host';
import { converted, played } from '#test/support/particles';

function filesOf(preset) {
  const { files, codecs } = memoryHost({});
  const project = { files: new FileSet([], files), codecs, registry: new TypeRegistry(), packId: 'My Pack' };
  const plan = planNewFile({ kind: 'effect', folder: 'particles', preset, name: 'spark' }, project);
  return Object.fromEntries(plan.files.map(({ path, bytes }) => [path, bytes]));
}

describe.each(Object.keys(EFFECT_PRESETS))('the preset %s', (preset) => {
  const made = filesOf(preset);
  const files = { ...made, 'spark.json': undefined, 'spark.png': undefined };

  it('is valid by Mojang’s schema, without any allowance', () => {
    expect(Object.keys(made)).toEqual(['particles/spark.particle.json', 'particles/spark.png']);
    expect(schemaFaults(made, [])).toEqual([]);
  });

  it.each(['2.10.0', '2.16.0'])('brings no problem on %s, nor on a locator once it is baked', (release) => {
    const problems = (options) =>
      converted({}, { files, server: { release }, ...options }).problems.filter(({ code }) =>
        /^(particle|molang|effect|file)-/.test(code),
      );
    expect(problems({})).toEqual([]);
    const unbaked = problems({ key: { locator: 'tip' } });
    expect(unbaked.filter(({ code, baking }) => code !== 'effect-drifts' || baking !== 'available')).toEqual([]);
    const baked = problems({ key: { locator: 'tip' }, bake: true });
    expect(baked.map(({ baking }) => baking)).toEqual(unbaked.map(() => 'solved'));
  });

  it('plays alike on both editions', () => {
    const [java, bedrock] = ['java', 'bedrock'].map((view) => played(view, {}, { files }).at(6));
    expect(java.length).toBeGreaterThan(4);
    expect(java).toEqual(bedrock);
  });
});
