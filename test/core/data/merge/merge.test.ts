import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textChanges } from '#core/data/merge/changes';
import { itemOrigins } from '#core/data/merge/members';
import { mergeTexts } from '#core/data/merge/merge';
import { parseSjson } from '#core/data/sjson/parse';

const item = (name, count = 1) => `  {\n    count = ${count}\n    name = "${name}"\n  }\n`;
const list = (...items) => `a = [\n${items.join('')}]\n`;

test.each([
  ['two values on one line', 'a = 1 b = 1', 'a = 2 b = 1', 'a = 1 b = 3', 'a = 2 b = 3'],
  ['an item, and a new one before it', '{"a":[1,2]}', '{"a":[5,2]}', '{"a":[0,1,2]}', '{"a":[0,5,2]}'],
  [
    'an item, and a new one that starts alike',
    list(item('a')),
    list(item('a', 5)),
    list(item('z'), item('a')),
    list(item('z'), item('a', 5)),
  ],
  ['lines of YAML', 'lore:\n- a\n', 'lore:\n- b\n', 'lore:\n- z\n- a\n', 'lore:\n- z\n- b\n'],
  ['a last line, and one after it', 'one', 'One', 'one\ntwo', 'One\ntwo'],
  ['a half-typed text', 'a = 1\nb = 1\n', 'a = [\nb = 1\n', 'a = 1\nb = 2\n', 'a = [\nb = 2\n'],
  ['the same change twice', 'a = 1 b = 1', 'a = 2 b = 1', 'a = 2 b = 2', 'a = 2 b = 2'],
  ['no two changes to one value', 'a = "x y"', 'a = "X y"', 'a = "x Y"', undefined],
  ['no change to a removed item', 'a = [1 2]', 'a = [1 5]', 'a = [1]', undefined],
  ['no key that both add', 'a = 1\n', 'b = 1\na = 1\n', 'a = 1\nb = 2\n', undefined],
])('merges %s', (_, base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
  expect(mergeTexts(base, theirs, mine)).toBe(merged);
});

test.each([
  ['[1 2]', '[0 1 2]', [undefined, 0, 1]],
  ['[0 0 0]', '[5 0 0]', [0, 1, 2]],
  ['[1 2 3]', '[3 1 2]', [2, 0, 1]],
  ['[1 2 3]', '[1 3]', [0, 2]],
  ['[{ a = 1 b = 1 }]', '[{ a = 7 b = 7 } { a = 1 b = 2 }]', [undefined, 0]],
])('tells which items of %s are in %s', (before, after, origins) => {
  expect(itemOrigins(parseSjson(before).root.items, parseSjson(after).root.items)).toEqual(origins);
});

test('the changes between any two texts lead from one to the other', () => {
  const small = fc.constantFrom(1, 2, 'a', [1, 2], { a: 1, b: [2] }, { b: [2, 1], a: 1 });
  const json = fc.tuple(fc.array(small), fc.nat(2)).map(([value, indent]) => JSON.stringify(value, null, indent));
  const text = fc.oneof(json, fc.string({ unit: fc.constantFrom('a = 1', '\n', '\r\n', ' ', '// c', '[') }));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const apply = (edited, { start, end, insert }) => edited.slice(0, start) + insert + edited.slice(end);
      expect(textChanges(before, after).reduceRight(apply, before)).toBe(after);
    }),
    { numRuns: 500 },
  );
});
