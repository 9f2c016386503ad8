import { expect, test } from 'vitest';
import { textOf } from '#core/files/text';
import { convert, preview } from '#test/support/host';
import { BAKE, moving, turn } from './rigs';

const json = moving([turn(0, ['q.anim_time * 90', 0, 0])]);

test.each([
  'fmm_default_magic/fmm_default_arcane_wand',
  'fmm_default_magic/fmm_default_arcane_staff',
  'fmm_default_seasonal/fmm_christmas_hat',
])('the plugin’s own %s goes through baking as it is, with its companions', (stem) => {
  const companions = { [`${stem}.yml`]: 'material: STICK', [`${stem}.json`]: '{ "elements": [] }' };
  const options = { file: `${stem}.bbmodel`, files: companions };
  const [plain, baked] = [convert(json, options), convert(json, { ...options, ...BAKE })];
  const written = Object.entries(baked.serverFiles).map(([path, bytes]) => [path, textOf(bytes)]);
  expect(Object.fromEntries(written)).toEqual({ ...companions, [options.file]: JSON.stringify(json) });
  expect(baked.files).toEqual(plain.files);
  expect(preview(json, { ...options, ...BAKE })).toMatchObject({ files: plain.files, settings: { bake: false } });

  // Baking is neither offered for its problems nor said to solve them.
  for (const { problems } of [plain, baked])
    expect(problems.find(({ code }) => code === 'keyframe-not-a-number').baking).toBeUndefined();
});

test('an .fmmodel of one takes the name that the plugin looks for, and a lookalike is baked', () => {
  const written = (file) => Object.keys(convert(json, { file, ...BAKE }).serverFiles);
  expect(written('fmm_christmas_hat.fmmodel')).toEqual(['fmm_christmas_hat.bbmodel']);
  expect(written('fmm_default_sword.bbmodel')).toEqual(['fmm_default_sword.fmmodel']);
});
