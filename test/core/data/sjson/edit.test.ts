import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { removeValue, renameKey, setValue, swapWithNext } from '#core/data/sjson/edit';
import { parseSjson } from '#core/data/sjson/parse';
import { jsonOf, nodeAt } from '#core/data/sjson/tree';

describe('setting a value', () => {
  test.each([
    ['rewrites it alone', '/* c */ a  =  1 // d\nb = 2', ['a'], 'x', '/* c */ a  =  "x" // d\nb = 2'],
    ['takes the last of equal keys', 'a = 1 a = 2', ['a'], 3, 'a = 1 a = 3'],
    ['keeps a raw string raw', 'a = """x"""\r\n', ['a'], 'y\nz', 'a = """y\r\nz"""\r\n'],
    ['starts an empty file', '', ['a', 'b'], 1, 'a = { b = 1 }\n'],
    ['adds after a comment', 'a = 1 // one\n', ['b'], true, 'a = 1 // one\nb = true\n'],
    ['follows indentation and CRLF', 's = {\r\n\ta = 1\r\n}', ['s', 'b'], 2, 's = {\r\n\ta = 1\r\n\tb = 2\r\n}'],
    ['stays on one line', 's = { a = 1 }', ['s', 'b c'], 2, 's = { a = 1 "b c" = 2 }'],
    ['follows commas', 'a = [1, 2]', ['a', 2], 3, 'a = [1, 2, 3]'],
    ['opens an empty list', 'a = [] // c', ['a', 0], { b: 1 }, 'a = [\n  { b = 1 }\n] // c'],
    ['writes JSON in JSON', '{\n  "a": 1 // c\n}', ['b'], [1, 2], '{\n  "a": 1, // c\n  "b": [1, 2]\n}'],
    ['keeps apart what had no space', 'a="x"b=2', ['a'], 1, 'a=1 b=2'],
    [
      'keeps comments in their places',
      'a = { b = 1 /* c */ d = [2] }',
      ['a'],
      { d: [4], b: 3 },
      'a = { b = 3 /* c */ d = [4] }',
    ],
    ['keeps comments that have lost their places', 'a = ["//" // c\n]', ['a'], 1, 'a = // c\n1'],
    ['replaces a value of the wrong kind', 'a = 1', ['a', 'b'], 2, 'a = { b = 2 }'],
  ])('%s', (_, text, path, value, edited) => expect(setValue(text, path, value)).toBe(edited));
});

describe('removing a value', () => {
  test.each([
    ['takes its line', 'a = 1\nb = 2\nc = 3\n', ['b'], 'a = 1\nc = 3\n'],
    ['leaves its comment', 'a = 1 // one\nb = 2', ['a'], '// one\nb = 2'],
    ['takes repeats too', '{"a": 1, "b": 2, "a": 3, "a": 4}', ['a'], '{"b": 2}'],
    ['takes the comma before a last member', '{\n "a": 1,\n "b": 2\n}', ['b'], '{\n "a": 1\n}'],
    ['closes up a line', 'a = [1, 2, 3]', ['a', 1], 'a = [1, 3]'],
    ['that is not there changes nothing', 'a = 1', ['b', 'c'], 'a = 1'],
  ])('%s', (_, text, path, edited) => expect(removeValue(text, path)).toBe(edited));
});

test('a key is renamed in place', () => {
  expect(renameKey('p = { a = 1 /* c */ b = 2 }', ['p', 'a'], 'x y')).toBe('p = { "x y" = 1 /* c */ b = 2 }');
});

test.each([
  ['[{ b = 1 /* c */ }, 2.0, 3]', '[2.0, { b = 1 /* c */ }, 3]'],
  ['[ // list\n  // A\n  1, // a\n  2 // b\n  // end\n]', '[ // list\n  2, // b\n  // A\n  1 // a\n  // end\n]'],
  ['[1 /* a */ 2 /* b */]', '[2 /* b */ 1 /* a */]'],
  ['[/* a */ 1 /* b */ 2]', '[/* b */ 2 /* a */ 1]'],
  ['[1 /* a */, /* b */ 2]', '[/* b */ 2, 1 /* a */]'],
  ['[1, // a\r\n2]', '[2,\r\n1 // a\r\n]'],
])('the items of %j change places with their comments', (text, swapped) => {
  expect(swapWithNext(text, [0])).toBe(swapped);
});

describe('an edit changes one value and nothing else', () => {
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  const object = fc.dictionary(fc.string(), json, { minKeys: 1, noNullPrototype: true });
  const isCollection = (value) => typeof value === 'object' && value !== null;
  const stepsOf = (value) => (Array.isArray(value) ? [...value.keys()] : Object.keys(value));
  const pathsOf = (value) =>
    isCollection(value)
      ? stepsOf(value).flatMap((step) => [[step], ...pathsOf(value[step]).map((rest) => [step, ...rest])])
      : [];
  const valueAt = (value, path) => path.reduce((inner, step) => inner[step], value);
  const comments = (text) => text.match(/§/g)?.length ?? 0;

  function untidy(value, gaps) {
    const gap = () => gaps.next().value;
    if (!isCollection(value)) return JSON.stringify(value);
    const members = stepsOf(value).map(
      (step) => (Array.isArray(value) ? '' : `${JSON.stringify(step)} = `) + untidy(value[step], gaps) + gap(),
    );
    return Array.isArray(value) ? `[${members.join('')}]` : `{${members.join('')}}`;
  }

  const gaps = fc.infiniteStream(fc.constantFrom(' ', ',', '\n', ',\r\n  ', ' // §\n', '/* § */', ' /* § */, '));
  const file = fc
    .tuple(object, fc.constantFrom(0, 2, 'braced', 'bare'), gaps, fc.nat())
    .map(([value, layout, stream, pick]) => {
      const strict = typeof layout === 'number';
      const text = strict ? JSON.stringify(value, null, layout) : untidy(value, stream);
      const paths = pathsOf(value);
      return { value, strict, text: layout === 'bare' ? text.slice(1, -1) : text, path: paths[pick % paths.length] };
    });

  function check(edit) {
    fc.assert(
      fc.property(file, json, ({ value, strict, text, path }, replacement) => {
        const expected = JSON.parse(JSON.stringify(value));
        const edited = edit({ text, path, replacement, parent: valueAt(expected, path.slice(0, -1)) });
        const { root, faults } = parseSjson(edited);
        expect(faults).toEqual([]);
        expect(strict ? JSON.parse(edited) : jsonOf(root)).toEqual(expected);
      }),
      { numRuns: 400 },
    );
  }

  test('replacing', () =>
    check(({ text, path, replacement, parent }) => {
      Object.defineProperty(parent, path.at(-1), { value: replacement });
      const { start, end } = nodeAt(parseSjson(text).root, path);
      const edited = setValue(text, path, replacement);
      expect(edited.startsWith(text.slice(0, start)) && edited.endsWith(text.slice(end))).toBe(true);
      expect(comments(edited)).toBe(comments(text));
      return edited;
    }));

  test('adding', () =>
    check(({ text, path, replacement, parent }) => {
      const step = Array.isArray(parent) ? parent.length : 'a new key';
      parent[step] = replacement;
      const edited = setValue(text, [...path.slice(0, -1), step], replacement);
      expect(comments(edited)).toBe(comments(text));
      return edited;
    }));

  test('moving', () =>
    check(({ text, path, parent }) => {
      const index = path.at(-1);
      if (Array.isArray(parent)) parent.splice(index, 2, ...parent.slice(index, index + 2).reverse());
      const edited = swapWithNext(text, path);
      expect(comments(edited)).toBe(comments(text));
      return edited;
    }));

  test('removing', () =>
    check(({ text, path, parent }) => {
      if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
      else Reflect.deleteProperty(parent, path.at(-1));
      const { start, end } = nodeAt(parseSjson(text).root, path);
      const edited = removeValue(text, path);
      expect(comments(edited)).toBe(comments(text) - comments(text.slice(start, end)));
      return edited;
    }));
});
