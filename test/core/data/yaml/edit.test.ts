import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editSjson } from '#core/data/sjson/apply-edits';
import { editYaml } from '#core/data/yaml/edit';
import { readModelConfig } from '#core/settings/model-config';

const FILE = `# Made by the server
isEnabled: yes # for now
theirs:
  deep: [1, 2]

# The item
name: '&6Wand'
lore:
- one
- two
scripts: []
`;
const set = (path, value) => ({ action: 'set', path, value });
const remove = (...path) => ({ action: 'remove', path });
const swap = (...path) => ({ action: 'swapWithNext', path });

test.each([
  ['a boolean', set(['isEnabled'], false), FILE.replace('yes', 'false')],
  ['text, in its quotes', set(['name'], '&cRod'), FILE.replace('&6Wand', '&cRod')],
  ['a new key', set(['material'], 'STICK'), `${FILE}material: STICK\n`],
  ['a new item', set(['lore', 2], '&7three'), FILE.replace('- two', '- two\n- "&7three"')],
  ['a first item', set(['scripts', 0], 'a.lua'), FILE.replace(' []', '\n- a.lua')],
  ['a removed item', remove('lore', 0), FILE.replace('- one\n', '')],
  ['a moved item', swap('lore', 0), FILE.replace('one\n- two', 'two\n- one')],
])('%s changes, and comments and unknown keys stay', (_, edit, edited) => {
  expect(editYaml(FILE, [edit])).toBe(edited);
  expect(editYaml(FILE.replaceAll('\n', '\r\n'), [edit])).toBe(edited.replaceAll('\n', '\r\n'));
});

test.each([
  ['a: # list\n  # One\n  - x # 1\n\n  - y # 2\n', 'a: # list\n  - y # 2\n\n  # One\n  - x # 1\n'],
  ['a: [\n  x, # 1\n  y # 2\n]', 'a: [\n  y, # 2\n  x # 1\n]'],
])('the items of %j move with their comments', (text, moved) => expect(editYaml(text, [swap('a', 0)])).toBe(moved));

test('a removed key leaves its comments', () => {
  const edited = editYaml(FILE, [remove('name'), remove('isEnabled')]);
  expect(edited).not.toMatch(/name|isEnabled/);
  expect(edited.match(/#.*/g)).toEqual(FILE.match(/#.*/g));
});

test.each([
  ['', 'voxelize: true\n'],
  ['# mine\n', /^# mine\n+voxelize: true\n$/],
  ['voxelize: true\nvoxelize: false\n', 'voxelize: true\nvoxelize: true\n'],
])('%j takes a value', (text, edited) => expect(editYaml(text, [set(['voxelize'], true)])).toMatch(edited));

test('any text comes back as the same text', () => {
  const text = fc.oneof(fc.string(), fc.constantFrom('no', '012', '1:30', '~', '2020-01-01', 'a: b', 'a\nb'));
  fc.assert(
    fc.property(text, (value) => {
      const edited = editYaml(FILE, [set(['material'], value), set(['lore', 0], value), set(['name'], value)]);
      expect(readModelConfig(edited)).toMatchObject({ material: value, name: value, lore: [value, 'two'] });
    }),
  );
});

test.each([
  ['name:    a   # b\n\n\n\nx:   [ 1,2 ]\r\n', set(['name'], 'c'), 'name:    c   # b\n\n\n\nx:   [ 1,2 ]\r\n'],
  ['name: # none\nx: 1', set(['name'], 'c'), 'name: c # none\nx: 1'],
  ['name: |\n  a\n  b\n\nx: 1\n', set(['name'], 'c'), 'name: c\n\nx: 1\n'],
  ['  x: 1 # one\n# end\n...\n', set(['name'], 'c'), '  x: 1 # one\n  name: c\n# end\n...\n'],
  ['null\n', set(['name'], 'c'), 'name: c\n'],
  ['---\n', set(['name'], 'c'), '---\nname: c\n'],
  ['{}\n', set(['lore', 0], 'a'), 'lore:\n- a\n'],
  ['x:\n    - 1\nlore: [] # few\n', set(['lore', 0], 'a'), 'x:\n    - 1\nlore: # few\n    - a\n'],
  ['lore:\n  -\n  - b\n', set(['lore', 0], 'a'), 'lore:\n  - a\n  - b\n'],
  ['lore:\n  - a # first\n  - b\n', remove('lore', 0), 'lore:\n  # first\n  - b\n'],
  ['lore:\n- a\n\n# next\nx: 1\n', remove('lore', 0), 'lore: []\n\n# next\nx: 1\n'],
  ['lore: [ 012,b ]', set(['lore', 2], 'c,3'), 'lore: [ 012,b, "c,3" ]'],
  ['lore: [a, b]', remove('lore', 0), 'lore: [b]'],
  ['lore: [a, b]', remove('lore', 1), 'lore: [a]'],
  ['name: a\nx: 1\nname: b\n', remove('name'), 'x: 1\n'],
  ['name: &n a\nmaterial: *n\n', set(['name'], 'b'), 'name: b\nmaterial: "a"\n'],
  ['name: &6Gold wand # c\n', set(['name'], '&6Gold wand'), 'name: "&6Gold wand" # c\n'],
  ['lore:\n- &7Old\n- b\n', set(['lore', 0], '&7Old'), 'lore:\n- "&7Old"\n- b\n'],
  ['x: &l [a]\nlore: *l\n', set(['lore', 1], 'b'), 'x: &l [a]\nlore: ["a", b]\n'],
])('only the value changes in %j', (text, edit, edited) => expect(editYaml(text, [edit])).toBe(edited));

test('any run of edits gives the values that it gives in JSON, and keeps every comment and foreign line', () => {
  const lore = fc.constantFrom(
    '',
    'lore:',
    'lore: [] # a',
    'lore: [ a, # a\n  b ]',
    'lore:   # a\n   - a # b\n   # c\n   - b',
  );
  const name = fc.constantFrom('', 'name:', "name  :  'a'   # d", 'name: >\n  a', 'name: a\n  b', 'name:\n  # e\n  a');
  const foreign = ['theirs:   { a:   1 }', '\n\n#f', 'deep:\n      x:    y'];
  const file = fc.tuple(lore, name).chain((own) => fc.shuffledSubarray([...own, ...foreign], { minLength: 5 }));
  const index = fc.nat(2);
  const edit = fc.oneof(
    fc.string().map((value) => set(['name'], value)),
    fc.tuple(index, fc.string()).map(([at, value]) => set(['lore', at], value)),
    fc.constantFrom(remove('name'), remove('lore')),
    index.map((at) => remove('lore', at)),
    index.map((at) => swap('lore', at)),
  );
  const comments = (text) => text.match(/# [a-e]$/gm) ?? [];
  fc.assert(
    fc.property(file, fc.array(edit, { maxLength: 6 }), fc.constantFrom('\n', '\r\n'), (parts, edits, newline) => {
      const text = parts.join('\n').replaceAll('\n', newline);
      const edited = editYaml(text, edits);
      expect(readModelConfig(edited)).toEqual(readModelConfig(editSjson(JSON.stringify(readModelConfig(text)), edits)));
      expect(comments(edited).sort()).toEqual(comments(text).sort());
      for (const part of foreign) expect(edited).toContain(part.trim().replaceAll('\n', newline));
    }),
  );
});
