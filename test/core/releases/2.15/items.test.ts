import { expect, test } from 'vitest';
import { itemProblems } from '#core/checks/items';
import { RELEASES } from '#core/releases/releases';

const judged = (text, file = 'wand.yml', row = '2.15') =>
  itemProblems([{ file, text }], RELEASES[row]).filter(({ code }) => code === 'item-skipped');
const enchanted = (...entries) => `material: STICK\nenchantments:\n${entries.map((e) => `  - ${e}\n`).join('')}`;

test.each([
  ['an empty file', ''],
  ['a prop with scripts', 'material: ""\nscripts: [open]'],
  ['an item in any case', '\uFEFFisEnabled: yes\r\nmaterial: netherite_Sword\r\nscripts: []\r\nenchantments:\r\n'],
  ['namespaced enchantments', enchanted('minecraft:unbreaking,3', 'elitemobs:hunter,10')],
  ['a weapon', 'material: STICK\nweapon: { type: WAND }'],
  ['an item that is switched off', 'isEnabled: false\nmaterial: NOTHING'],
])('%s is sound', (_, text) => expect(judged(text)).toEqual([]));

test.each([
  ['material: NETHERITE_SWROD', 'item', /NETHERITE_SWORD/],
  ['material: STICK\nscripts: [zap]', 'item', /has scripts/],
  [enchanted('UNBREAKING,3'), 'item', /no namespace/],
  ['material: STICK\nweapon: { type: AXE }', 'item', /WAND or STAFF/],
  ['weapon: { type: STAFF }', 'item', /no material/],
  ['name: [oops', 'catalogue', /not valid YAML/],
  ['isEnabled: "true"', 'catalogue', /isEnabled/],
  ['material: 12', 'catalogue', /not text/],
  ['material: WATER', 'catalogue', /no item/],
  [enchanted('minecraft:Unbreaking,3'), 'catalogue', /malformed/],
  [enchanted('minecraft:unbreaking,0'), 'catalogue', /malformed/],
  [enchanted('minecraft:unbreaking'), 'catalogue', /malformed/],
  [enchanted('minecraft:unbreaking,1', 'minecraft:unbreaking,2'), 'catalogue', /repeated/],
])('%j costs the %s, and nothing on 2.10', (text, fault, words) => {
  const problems = judged(text);
  expect(problems).toMatchObject([{ code: 'item-skipped', fault, places: [{ line: expect.any(Number) }] }]);
  expect(`${problems[0].message} ${problems[0].fix}`).toMatch(words);
  expect(judged(text, 'wand.yml', '2.10')).toEqual([]);
});

test('an item’s name must be an id once in lower case, and a bow’s state is no item', () => {
  const faults = (file, text = 'material: STICK') => judged(text, file).map(({ fault }) => fault);
  expect(['Star_Wand.yml', 'star wand.yml'].map((file) => faults(file))).toEqual([[], ['catalogue']]);
  expect(faults('bow_draw_full.yml', 'material: NOTHING')).toEqual([]);
});
