import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newValue } from '#core/data/types/defaults';
import { builtInType } from '#core/data/types/registry';
import { readAs, typeOf } from '#test/support/types';

const ID = '123e4567-e89b-42d3-a456-426614174000';
const FOX = '{ "$resource_name" = "mobs/fox" "$resource_type" = "bbmodel" }';
const ENUM = '{ type = ":enum" cases = ["minion" "elite"] }';
const STRUCT = '{ type = ":struct" fields = { health = { type = ":number" default = 20 } name = ":string" } }';
const BY_KIND =
  '{ type = ":switch" on = ":type" cases = { ":number" = { type = ":number" max = 1 } ":array" = ":array" ":null" = ":value" } }';
const BY_KEY = `{ type = ":switch" on = ":value" of = "shape" default = "ball" cases = {
  ball = { type = ":struct" fields = { radius = ":number" } }
  box = { type = ":struct" fields = { side = ":number" } }
} }`;

describe('a missing value takes its default', () => {
  test.each([
    ['":bool"', false],
    ['":boolean"', false],
    ['{ type = ":bool" default = true }', true],
    ['":number"', 0],
    ['{ type = ":number" min = 3 }', 3],
    ['{ type = ":number" editor = { default = 4 } }', 4],
    ['":string"', ''],
    [ENUM, 'minion'],
    ['{ type = ":enum" value = ":number" cases = [1 2] default = 2 }', 2],
    ['":array"', []],
    ['{ type = ":array" value = ":bool" size = 2 }', [false, false]],
    ['{ type = ":array" default = [1 "a"] }', [1, 'a']],
    ['":set"', []],
    ['":dict"', {}],
    [STRUCT, { health: 20, name: '' }],
    ['":resource"', null],
    [BY_KEY, { radius: 0, shape: 'ball' }],
    ['":value"', null],
    ['"core/types/vector2"', { x: 0, y: 0 }],
    ['"core/types/vector3"', { x: 0, y: 0, z: 0 }],
    ['"core/types/vector4"', { x: 0, y: 0, z: 0, w: 0 }],
    ['"core/types/quaternion"', { x: 0, y: 0, z: 0, w: 1 }],
    ['"core/types/rotation"', [0, 0, 0]],
    ['"core/types/color"', { rgb: [0, 0, 0], alpha: 1, intensity: 1 }],
    ['"core/types/range"', { min: 0, max: 0 }],
  ])('%s', (declaration, value) => {
    expect(readAs(typeOf(`{ type = ":struct" fields = { a = ${declaration} } }`), '').value).toEqual({ a: value });
  });
});

describe('a value that fits', () => {
  test.each([
    ['":bool"', '"true"', true],
    ['{ type = ":number" min = 0 max = 1 }', '1', 1],
    ['":number"', '"-2.5"', -2.5],
    ['":guid"', `"${ID.toUpperCase()}"`, ID],
    [ENUM, '"Elite "', 'elite'],
    ['{ type = ":enum" value = ":number" cases = [1 2] }', '2.0', 2],
    ['{ type = ":array" value = ":number" }', '[1 2]', [1, 2]],
    ['{ type = ":set" value = ":number" }', '[2 1]', [2, 1]],
    ['{ type = ":dict" value = ":bool" }', '__proto__ = true', JSON.parse('{ "__proto__": true }')],
    [STRUCT, 'name = "a"', { health: 20, name: 'a' }],
    [
      '{ type = ":resource" extension = ["fmmodel" " .BBModel "] }',
      FOX,
      { $resource_name: 'mobs/fox', $resource_type: 'bbmodel' },
    ],
    ['":resource"', 'null', null],
    [BY_KIND, '[5]', [5]],
    [BY_KIND, 'null', null],
    [BY_KEY, 'shape = "box" side = 2', { shape: 'box', side: 2 }],
    [BY_KEY, 'shape = "egg" radius = 2', { shape: 'egg', radius: 2 }],
    ['{ type = ":switch" on = ":value" cases = { 1 = ":number" a = ":string" } }', '1', 1],
    ['":value"', 'a = [1 { b = null }]', { a: [1, { b: null }] }],
  ])('%s: %s', (declaration, text, value) => {
    const reading = readAs(typeOf(declaration), text);
    expect(reading.faults).toEqual([]);
    expect(reading.value).toEqual(value);
  });
});

describe('a value that does not fit', () => {
  test.each([
    ['":bool"', '1', 'where true or false is expected', []],
    ['":number"', '"0,5"', 'where a number is expected', []],
    ['":number"', '1e999', 'where a number is expected', []],
    ['{ type = ":number" min = 1 }', '0', 'below its minimum of 1', []],
    ['{ type = ":number" editor = { max = 1 } }', '2', 'above its maximum of 1', []],
    ['{ type = ":number" integer = true }', '0.5', 'a whole number', []],
    ['":string"', '5', 'where text is expected', []],
    ['":guid"', '"abc"', 'where an id is expected', []],
    [ENUM, '"king"', 'not one of the choices', []],
    ['{ type = ":enum" cases = ["ab" "AB"] }', '"Ab"', 'not one of the choices', []],
    ['":array"', 'a = 1', 'where a list is expected', []],
    ['{ type = ":array" size = 3 }', '[1]', 'has 1 item, where it needs 3', []],
    ['{ type = ":array" value = ":bool" }', '[true 2]', 'true or false', [1]],
    ['{ type = ":set" value = ":number" }', '[1 2 1.0]', 'repeats', [2]],
    [`{ type = ":dict" key = ${ENUM} }`, 'elite = 1 king = 2', 'not one of the choices', ['king']],
    [STRUCT, '[]', 'where an object is expected', []],
    [STRUCT, 'constructor = 1', 'not a known field', ['constructor']],
    ['":resource"', '"mobs/fox"', 'a file’s name and extension', []],
    ['{ type = ":resource" extension = "png" }', FOX, 'the wrong kind of file', []],
    [BY_KIND, '2', 'above its maximum', []],
    [BY_KIND, '"a"', 'where a number or a list or null is expected', []],
    [BY_KEY, 'shape = "box" depth = 2', 'not a known field', ['depth']],
  ])('%s: %s', (declaration, text, message, path) => {
    expect(readAs(typeOf(declaration), text).faults).toMatchObject([
      { code: 'data-invalid', message: expect.stringContaining(message), path },
    ]);
  });

  test('every fault is reported with its place, and an unknown field with the nearest', () => {
    const { value, faults } = readAs(
      typeOf(`{ type = ":array" value = ${STRUCT} }`),
      '[{ health = "x" }\n { helth = 1 name = 2 }]',
    );
    expect(faults).toMatchObject([
      { path: [0, 'health'], span: { line: 1, column: 13 } },
      { path: [1, 'name'], span: { line: 2, column: 21 } },
      { path: [1, 'helth'], span: { line: 2, column: 4 }, fix: 'Did you mean "health"?' },
    ]);
    expect(value).toEqual([
      { health: 20, name: '' },
      { health: 20, name: '' },
    ]);
  });
});

describe('an interface', () => {
  const action = typeOf('{ type = ":interface" refine = { type = ":key" key = "do" } }', '', {
    'acts/say.type': 'export = { type = ":struct" implements = { t = "say" } fields = { text = ":string" } }',
    'acts/wait.type':
      'export = "#w" types = { w = { type = ":struct" implements = { t = true } fields = { id = ":guid" } } }',
    'acts/shout.type': 'export = { type = "acts/say" fields = { text = { default = "!" } } }',
    'acts/other.type': 'export = ":struct"',
  });

  test.each([
    ['by alias', 'do = "say" text = "hi"', { do: 'say', text: 'hi' }],
    ['by resource name', 'do = "acts/say"', { do: 'acts/say', text: '' }],
    ['that has no alias', `do = "acts/wait" id = "${ID}"`, { do: 'acts/wait', id: ID }],
    ['that builds on another', 'do = "acts/shout"', { do: 'acts/shout', text: '!' }],
  ])('holds an implementer %s', (_, text, value) => expect(readAs(action, text)).toMatchObject({ value, faults: [] }));

  test.each([
    ['do = "acts/other"', 'not one of the choices'],
    ['text = "hi"', 'has no "do"'],
    ['do = "say" id = 1', 'not a known field'],
  ])('refuses %s', (text, message) => {
    expect(readAs(action, text).faults).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test('is a use of the type file that it names by resource name', () => {
    expect(readAs(action, 'do = "acts/say"').typeUses).toMatchObject([{ name: 'acts/say', path: ['do'] }]);
    expect(readAs(action, 'do = "say"').typeUses).toEqual([]);
  });

  test('a new value names its implementer, and starts each id afresh', () => {
    expect(newValue(action, () => ID, 'acts/wait')).toEqual({ do: 'acts/wait', id: ID });
  });
});

test('whatever a file holds, the value that is read from it fits the type', () => {
  const key = fc.constantFrom('events', 'type', 'tick', 'velocity', 'x', 'server', 'mute', 'profiles', 'bake', 'code');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, -1, 2.5, 3, 'move', '4'),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(key, tie('json')),
    ),
  }));
  fc.assert(
    fc.property(fc.constantFrom('diptych/scenario', 'diptych/settings'), fc.dictionary(key, json), (name, data) => {
      const { value } = readAs(builtInType(name), JSON.stringify(data));
      expect(readAs(builtInType(name), JSON.stringify(value))).toMatchObject({ value, faults: [] });
    }),
    { numRuns: 300 },
  );
});
