import { describe, expect, test } from 'vitest';
import { BUILT_IN_EXTENSIONS, BUILT_IN_SOURCES } from '#core/data/types/built-in';
import { TypeRegistry } from '#core/data/types/registry';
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
