import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checked } from '#test/support/types';

const UNIT = 'export = { type = ":struct" fields = { x = "#part" } } types = { part = ":number" }';

describe('a faulty type file', () => {
  const doubling = Array.from(
    { length: 16 },
    (_, i) => `t${i} = { type = ":struct" fields = { a = "#t${i + 1}" b = "#t${i + 1}" } }`,
  );

  test.each([
    ['export = ":nubmer"', 'not a built-in type'],
    ['export = "unit#part"', 'There is no type'],
    ['export = "#part"', 'no private type "#part"'],
    ['export = "empty"', 'exports no type'],
    ['export = { min = 1 }', 'names no type'],
    ['export = 3', 'text in quotes'],
    ['export = "t"', 'defined as itself: t → t'],
    ['export = { type = ":struct" fields = { a = "t" } }', 'defined as itself: t → t'],
    ['export = { type = ":array" size = 1 value = "t" }', 'defined as itself'],
    ['export = { type = ":switch" on = ":type" cases = { ":number" = "t" } }', 'defined as itself'],
    ['export = { type = ":number" min = 2 max = 1 }', 'above the maximum'],
    ['export = { type = ":number" min = "low" }', 'a number is expected'],
    ['export = { type = ":number" max = 1 default = 2 }', 'above its maximum'],
    ['export = { type = ":enum" cases = [] }', 'has no cases'],
    ['export = { type = ":enum" cases = ["a" 1] }', 'This case is 1'],
    ['export = { type = ":enum" cases = ["a"] default = "b" }', 'not one of the choices'],
    ['export = { type = ":enum" value = ":array" cases = [[]] }', 'must be a plain value'],
    ['export = { type = ":set" value = "unit" }', 'must be a plain value'],
    ['export = { type = ":array" size = 1.5 }', 'a whole number'],
    ['export = { type = ":struct" implements = { unit = true } }', 'not an interface'],
    ['export = { type = ":interface" refine = { type = ":name" } }', '":key" is expected'],
    ['export = { type = ":switch" on = ":kind" cases = { a = ":bool" } }', '":type" or ":value"'],
    ['export = { type = ":switch" on = ":type" cases = { ":list" = ":array" } }', 'not a kind of value'],
    ['export = { type = ":switch" cases = { a = ":string" } default = "b" }', 'default is not one of the cases'],
    ['export = { type = "core/types/quaternion" fields = { w = { max = 0.5 } } }', 'inherits no longer fits'],
    ['export = { type = ":bool" editor = 1 }', 'an object is expected'],
    ['extension = "scenario" export = ":bool"', 'already belongs to "diptych/scenario"'],
    ['extension = "bbmodel" export = ":bool"', 'Diptych’s own'],
    ['extension = "boss"', 'no type to hold'],
    [
      'export = ":interface" types = { a = { type = ":struct" implements = { t = "x" } } b = { type = ":struct" implements = { t = "x" } } }',
      'already named "x"',
    ],
    [`types = { ${doubling.join(' ')} t16 = ":bool" }`, 'more than 100000 values'],
  ])('%s', (text, message) => {
    const { problems } = checked({ 't.type': text, 'unit.type': UNIT, 'empty.type': '' });
    expect(problems).toMatchObject([
      { code: 'type-invalid', severity: 'error', file: 't.type', message: expect.stringContaining(message) },
    ]);
  });

  test('a cycle through several files is shown', () => {
    const { problems } = checked({
      'a.type': 'export = "b"',
      'b.type': 'export = "#c"\ntypes = { c = { type = "a" } }',
    });
    expect(problems[0].message).toContain('b → #c → a → b');
  });

  test('a misspelled name draws the nearest, and a property that means nothing is only a warning', () => {
    const text = 'export = {\n  type = ":number" mni = 1 }\ntypes = { a = "core/types/vectr3" }';
    expect(checked({ 't.type': text }).problems).toMatchObject([
      { severity: 'warning', fix: 'Did you mean "min"?', places: [{ path: 'export.mni', line: 2, column: 20 }] },
      { severity: 'error', fix: 'Did you mean "core/types/vector3"?' },
    ]);
  });

  test('does not make its data faulty too', () => {
    const files = {
      't.type': 'extension = "d" export = { type = ":struct" fields = { a = "gone" b = ":bool" } }',
      'x.d': 'a = 1 b = 2',
    };
    expect(checked(files).problems).toMatchObject([{ file: 't.type' }, { file: 'x.d', places: [{ path: 'b' }] }]);
  });

  test('never hangs or throws, however its declarations are tangled', () => {
    const kinds = ['struct', 'array', 'dict', 'switch', 'interface', 'enum', 'set', 'number'];
    const name = fc.constantFrom('#a', '#b', 't', ...kinds.map((kind) => `:${kind}`));
    const { declaration } = fc.letrec((tie) => {
      const members = fc.dictionary(fc.constantFrom('x', ':dict'), tie('declaration'));
      const properties = {
        type: name,
        value: tie('declaration'),
        fields: members,
        cases: members,
        size: fc.nat(2),
        on: fc.constant(':type'),
        default: fc.constantFrom('x', ':dict', { type: 'x', x: {} }),
        implements: fc.dictionary(name, fc.constant('x')),
      };
      return { declaration: fc.oneof({ maxDepth: 3 }, name, fc.record(properties, { requiredKeys: [] })) };
    });
    fc.assert(
      fc.property(declaration, declaration, declaration, (exported, a, b) => {
        const text = JSON.stringify({ extension: 'd', export: exported, types: { a, b } });
        const { problems } = checked({ 't.type': text, 'x.d': 'type = "x" x = { x = [{ x = 1 }] }' });
        expect(problems.every(({ places }) => places[0].line === 1)).toBe(true);
      }),
      { numRuns: 300 },
    );
  });
});
