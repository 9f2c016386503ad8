import fc from 'fast-check';
import other from 'simplified-json';
import { describe, expect, test } from 'vitest';
import { problemsOf } from '#core/data/sjson/fault';
import { parseSjson } from '#core/data/sjson/parse';
import { jsonOf, nodeAt } from '#core/data/sjson/tree';
import { BUILT_IN_SOURCES } from '#core/data/types/built-in';

describe('valid SJSON', () => {
  test.each([
    ['an empty file', '', {}],
    ['only comments', '// a\n/* b */', {}],
    ['no outer braces', 'a = 1 b = 2', { a: 1, b: 2 }],
    ['outer braces', '{ a = 1 }', { a: 1 }],
    ['colons and commas', 'a: 1, b : [1, 2 3,],', { a: 1, b: [1, 2, 3] }],
    ['no spaces', 'a=[1,{b=2},true,"c"]d="e"', { a: [1, { b: 2 }, true, 'c'], d: 'e' }],
    ['odd bare keys', 'a/b.c = 1 $x-é = 2 3 = 3 true = 4', { 'a/b.c': 1, '$x-é': 2, 3: 3, true: 4 }],
    ['bare keys that start like a value', '0,0 = 1 2[x] = 2', { '0,0': 1, '2[x]': 2 }],
    ['quoted keys', '"a b" = 1 "c:d" = 2 "" = 3', { 'a b': 1, 'c:d': 2, '': 3 }],
    ['escapes', String.raw`a = "\n\"\\\u00e9"`, { a: '\n"\\é' }],
    ['a raw string', 'a = """x\\n "y"\n// z"""', { a: 'x\\n "y"\n// z' }],
    ['a raw string that ends in a quote', 'a = """say "hi"""" b = """"""', { a: 'say "hi"', b: '' }],
    ['comments between tokens', 'a /* 1 */ = // 2\n 3// 4', { a: 3 }],
    ['comment marks in a string', 'a = "http://x /* y"', { a: 'http://x /* y' }],
    ['numbers as people type them', 'a = [.5 +1 2. -1E2]', { a: [0.5, 1, 2, -100] }],
    ['literals in any case', 'a = [True FALSE null]', { a: [true, false, null] }],
    ['a byte order mark and CRLF', '\uFEFFa = """x\r\ny""" // c\r\nb = 1\r\n', { a: 'x\ny', b: 1 }],
  ])('%s', (_, text, value) => {
    const { root, faults } = parseSjson(text);
    expect(faults).toEqual([]);
    expect(jsonOf(root)).toEqual(value);
  });

  test('of two equal keys the last wins, with a warning', () => {
    const { root, faults, whole } = parseSjson('x = { a = 1\n a = 2 }');
    expect(jsonOf(root)).toEqual({ x: { a: 2 } });
    expect(whole).toBe(true);
    expect(problemsOf('f', faults)).toMatchObject([
      { code: 'data-key-repeated', severity: 'warning', places: [{ path: 'x.a', line: 2, column: 2 }] },
    ]);
  });

  test.each(BUILT_IN_SOURCES)('$file reads as another parser reads it', ({ text }) => {
    expect(jsonOf(parseSjson(text).root)).toEqual(other.parse(text));
  });

  test('__proto__ is a key like any other', () => {
    const value = jsonOf(parseSjson('__proto__ = { a = 1 }').root);
    expect(Object.keys(value)).toEqual(['__proto__']);
    expect(value.a).toBeUndefined();
  });

  test.each(['\n', '\r\n', '\r'])('every value knows its line and column, with %j', (newline) => {
    const { root } = parseSjson(['\uFEFFa = """x', 'y"""', '/* c', '*/ b = [1', '  { c = 2 }]'].join(newline));
    expect(nodeAt(root, ['a'])).toMatchObject({ line: 1, column: 5 });
    expect(nodeAt(root, ['b'])).toMatchObject({ line: 4, column: 8 });
    expect(nodeAt(root, ['b', 1, 'c'])).toMatchObject({ line: 5, column: 9 });
  });
});

describe('a fault is placed, and the rest is still read', () => {
  test.each([
    ['a = "x\nb = 2', 'no closing quote', [1, 5], { a: 'x', b: 2 }],
    ['a = x\nb = 2', '"x" is not a number', [1, 5], { b: 2 }],
    ['a = 1.21.4\nb = 2', '"1.21.4" is not a number', [1, 5], { b: 2 }],
    ['a = “Old Grove” b = 2', 'wrong kind of quotes', [1, 5], { b: 2 }],
    ["a = 'Ogre's den' b = 2", 'wrong kind of quotes', [1, 5], { b: 2 }],
    ['# a = true\nb = 2', 'does not start a comment', [1, 1], { b: 2 }],
    ['a = [1 # 3\n]\nb = 2', 'does not start a comment', [1, 8], { a: [1], b: 2 }],
    ['a = #ff0000 b = 2', '"#ff0000" is not a number', [1, 5], { b: 2 }],
    ['a =\nb = 2', '"a" has no value', [1, 1], { b: 2 }],
    ['a 1\nb = 2', 'not followed by "="', [1, 1], { b: 2 }],
    ['a = 0,5\nb = 2', '"5" is not followed', [1, 7], { a: 0, b: 2 }],
    ['a = [1 2\nb = 2', '[ is never closed', [1, 5], { a: [1, 2], b: 2 }],
    ['a = { c = [1 }\nb = 2', '[ is never closed', [1, 11], { a: { c: [1] }, b: 2 }],
    ['b = 2\na = { c = 1', '{ is never closed', [2, 5], { a: { c: 1 }, b: 2 }],
    ['a = 1 }\nb = 2', 'does not belong', [1, 7], { a: 1, b: 2 }],
    ['a = "C:\\packs"', 'has no meaning between quotes', [1, 8], { a: 'C:\\packs' }],
    ['b = 2 /* c', 'comment is never closed', [1, 7], { b: 2 }],
    ['b = { a = """c', 'no closing quotes', [1, 11], { b: { a: '' } }],
    ['{ b = 2 } a = 1', 'more after', [1, 11], { b: 2 }],
    ['b\0 \0=\0', 'not UTF-8', [1, 1], {}],
  ])('%j', (text, message, [line, column], value) => {
    const { root, faults, whole } = parseSjson(text);
    expect(faults).toMatchObject([
      { code: 'sjson-syntax', message: expect.stringContaining(message), span: { line, column } },
    ]);
    expect(whole).toBe(false);
    expect(jsonOf(root)).toEqual(value);
  });

  test('endless nesting is one fault', () => {
    expect(parseSjson(`a = ${'['.repeat(100_000)}`).faults).toMatchObject([
      { message: expect.stringContaining('nested more than') },
    ]);
  });

  test('a foreign file stops at a hundred faults', () => {
    expect(parseSjson('<a> '.repeat(10_000)).faults).toHaveLength(100);
  });
});

describe('properties', () => {
  const token = fc.constantFrom(...'{}[]=:,"\\ \n1a'.split(''), '"""', '//', '/*', '*/', 'true', '-');
  const soup = fc.oneof(fc.string({ unit: token, maxLength: 60, size: 'max' }), fc.string({ unit: 'binary' }));

  test('any text gives a tree, and faults that lie within it', () => {
    fc.assert(
      fc.property(soup, (text) => {
        const { root, faults } = parseSjson(text);
        for (const { start, end } of [root, ...faults.map(({ span }) => span)]) {
          expect(0 <= start && start <= end && end <= text.length).toBe(true);
        }
      }),
      { numRuns: 3000 },
    );
  });

  test('JSON reads as JSON.parse reads it', () => {
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.constantFrom(0, 2, '\t'), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        const { root, faults } = parseSjson(text);
        expect(faults).toEqual([]);
        expect(jsonOf(root)).toEqual(JSON.parse(text));
      }),
      { numRuns: 500 },
    );
  });
});
