import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_EXTENSIONS, BUILT_IN_SOURCES } from '#core/types/built-in';
import { TypeRegistry } from '#core/types/registry';
import { checked, readAs, registryOf, typeOf } from '#test/support/types';

const UNIT = `export = "#unit"
types = {
  unit = { type = ":struct" fields = { x = "#part" y = "#part" } editor = { label = "Unit" order = 2 } metadata = { a = { b = 1 } } }
  part = { type = ":number" min = -1 max = 1 }
}`;

test('the built-in type files have no faults, and claim the extensions that are listed for them', () => {
  const registry = new TypeRegistry();
  const files = BUILT_IN_SOURCES.map(({ file }) => registry.find(file.replace(/\.type$/, '')));
  files.forEach(({ name }) => registry.type(name));
  registry.type('diptych/scenario').fields.get('events').value.implementers();
  expect(files.flatMap(({ faults }) => [...faults.values()])).toEqual([]);
  const claimed = files.flatMap(({ name, extensions }) => extensions.map((extension) => [extension, name]));
  expect(new Map(claimed)).toEqual(BUILT_IN_EXTENSIONS);
});

describe('names', () => {
  test('a bare name is short for a declaration that changes nothing', () => {
    expect(typeOf('":number"')).toEqual(typeOf('{ type = ":number" }'));
  });

  test('a type file goes by its path without the extension, as people type paths', () => {
    for (const name of ['types/unit', 'Types\\\\Unit']) {
      expect(typeOf(`"${name}"`, '', { 'types/unit.TYPE': UNIT }).default).toEqual({ x: 0, y: 0 });
    }
  });

  test('a private name means what it does in the file that wrote it', () => {
    const type = typeOf('{ type = "unit" fields = { z = "#part" } }', 'types = { part = ":string" }', {
      'unit.type': UNIT,
    });
    expect(type.default).toEqual({ x: 0, y: 0, z: '' });
  });

  test('a type may contain itself through a collection', () => {
    const tree = typeOf(
      '{ type = ":struct" fields = { n = ":number" kids = { type = ":array" value = { type = "t" editor = {} } } } }',
    );
    expect(readAs(tree, 'kids = [{ kids = [{ kids = [{ n = true }] }] }]').faults).toMatchObject([
      { path: ['kids', 0, 'kids', 0, 'kids', 0, 'n'] },
    ]);
  });
});

describe('an override', () => {
  const registry = registryOf({
    'unit.type': UNIT,
    'wide.type':
      'export = { type = "unit" fields = { y = { max = 5 default = 4 } } editor = { label = "Wide" } metadata = { a = { c = 2 } } }',
    'named.type': 'export = { type = "unit" fields = { x = { type = ":number" default = 1 } y = ":string" } }',
  });
  const [unit, wide, named] = ['unit', 'wide', 'named'].map((name) => registry.type(name));

  test('changes one nested property, and leaves the rest and the original', () => {
    expect(wide.fields.get('y')).toMatchObject({ min: -1, max: 5, default: 4 });
    expect(wide.fields.get('x')).toMatchObject({ min: -1, max: 1, default: 0 });
    expect(unit.fields.get('y')).toMatchObject({ max: 1, default: 0 });
  });

  test('merges the editor and metadata blocks', () => {
    expect([wide.editor, wide.metadata]).toEqual([{ label: 'Wide', order: 2 }, { a: { b: 1, c: 2 } }]);
    expect(unit.editor.label).toBe('Unit');
  });

  test('keeps what it inherits if it names the same type again, and starts afresh with another', () => {
    expect(named.fields.get('x')).toMatchObject({ max: 1, default: 1 });
    expect(named.fields.get('y').kind).toBe('string');
  });

  test('reaches into a built-in type', () => {
    expect(typeOf('{ type = "core/types/vector3" fields = { x = { default = 1 } } }').default).toEqual({
      x: 1,
      y: 0,
      z: 0,
    });
  });
});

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

describe('a component', () => {
  const LIGHT =
    'export = { type = ":struct" implements = { "core/types/component" = "light" } fields = { range = ":number" } }';

  test('is a type file whose struct implements the component interface', () => {
    const type = typeOf('{ type = ":array" value = "core/types/component" }', '', { 'parts/light.component': LIGHT });
    expect(readAs(type, '[{ type = "light" range = 2 } { type = "parts/light" }]').faults).toEqual([]);
  });

  test('that does not implement it is faulty', () => {
    expect(checked({ 'a.component': 'export = ":struct"' }).problems).toMatchObject([{ code: 'type-invalid' }]);
  });
});

test('a type file knows where it names others, and which files go with its own', () => {
  const registry = registryOf({
    'i.type': 'export = ":interface"',
    't.type': `extension = "boss" references = { art = ["png" "ogg"] notes = "txt" }
      export = { type = ":struct" implements = { i = true } fields = { at = "core/types/vector3" } }`,
  });
  expect([...registry.find('t').typeUses.values()]).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'i', path: ['export', 'implements', 'i'], isKey: true }),
      expect.objectContaining({ name: 'core/types/vector3', path: ['export', 'fields', 'at'], isKey: false }),
    ]),
  );
  expect(registry.companionsOf('mobs/ogre.boss')).toEqual(['mobs/ogre.png', 'mobs/ogre.ogg', 'mobs/ogre.txt']);
});
