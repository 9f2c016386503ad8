import { expect, it } from 'vitest';
import { fixed, problemsIn } from '#test/support/fixes';
import { modelOf } from '#test/support/models';

const code = 'material-unknown';
const project = (yml, file = 'm.yml') => ({ 'm.bbmodel': modelOf(), [file]: yml });
const judged = (files, release = '2.10') => problemsIn(files, release).filter((found) => found.code === code);

it.each([
  'material: netherite_Sword',
  '\uFEFF# A spear\r\nmaterial: " minecraft:copper_spear "\r\n',
  'material: CHAIN',
  'material: IRON_CHAIN',
  'material: SULFUR_CUBE_BUCKET',
  'material: poplar_sign',
  'material:',
  'material: ""',
  'isEnabled: false\nmaterial: NOTHING',
])('passes %j', (yml) => expect(judged(project(yml))).toEqual([]));

it('passes the .yml of a bow’s state, which defines no item', () => {
  expect(judged(project('material: NOTHING', 'bow_idle.yml'))).toEqual([]);
});

it.each([
  ['NETHERITE_SWROD', '2.10', /of paper/, /"NETHERITE_SWORD"/],
  ['netherite_swrod', '2.16', /the cause of this file’s item-skipped/, /"NETHERITE_SWORD"/],
  ['WATER', '2.10', /a block that has no item/, /such as STICK/],
  ['276', '2.10', /no item "276"/, /such as STICK/],
])('warns of %s on %s', (material, release, message, fix) => {
  expect(judged(project(`name: Sword\nmaterial: ${material}`), release)).toMatchObject([
    {
      severity: 'warning',
      file: 'm.yml',
      message: expect.stringMatching(message),
      fix: expect.stringMatching(fix),
      places: [{ line: 2, column: 11 }],
    },
  ]);
});

it.each(['2.10', '2.16'])('mends a slip on %s, and leaves a guess to the user', (release) => {
  const { after, left } = fixed(project('material: diamond sword # mine\r\n'), { code, release });
  expect([after['m.yml'], left]).toEqual(['material: DIAMOND_SWORD # mine\r\n', []]);

  const { found, plan } = fixed(project('material: GOLD_SWORD'), { code, release });
  const choice = 'Use "GOLDEN_SWORD" for "GOLD_SWORD"';
  expect([found[0].choices[0], plan.files]).toEqual([choice, []]);
  expect(fixed(project('material: GOLD_SWORD'), { code, choice, release }).after['m.yml']).toBe(
    'material: GOLDEN_SWORD',
  );
});

it('shows one change where it mends the item’s refusal too', () => {
  const { plan, left } = fixed(project('material: IRON_SWROD'), { release: '2.16' });
  expect(plan.files.flatMap(({ changes }) => changes)).toMatchObject([{ after: '"IRON_SWORD"' }]);
  expect(left.filter(({ file }) => file === 'm.yml')).toEqual([]);
});
