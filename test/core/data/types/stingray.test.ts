import { describe, expect, test } from 'vitest';
import { additionsTo } from '#core/data/forms/additions';
import { optionsOf } from '#core/data/forms/controls';
import { membersOf, removing, rootField, setting, unknownKeysOf, valueOf } from '#core/data/forms/field';
import { choosing, refined } from '#core/data/forms/variants';
import { editSjson } from '#core/data/sjson/apply-edits';
import { parseSjson } from '#core/data/sjson/parse';
import { resourceOf } from '#test/support/references';
import { checked, readAs, typeOf } from '#test/support/types';
import { rename } from '../../references/projects';

const LAMP = `{ type = ":struct" "$revision" = 2 fields = {
  "$version" = "1.0"
  at = { type = "core/types/vector3" fields = { y = { default = 5 } } }
  reach = "core/types/range"
  size = { type = ":struct" fields = { width = ":number" height = ":number" } }
  shade = { type = ":resource" extension = "png" default = "" }
  bulbs = { type = ":dict" value = ":number" }
  beam = {
    type = ":switch" on = ":value" of = "kind"
    switch_field = { type = ":string" default = "wide" editor = {
      control = "Choice" label = "Shape" options = { "A spot" = "spot" "Flood" = "wide" "Unset" = "none" }
    } }
    cases = {
      wide = { type = ":struct" fields = { spread = ":number" } }
      spot = { type = ":struct" fields = { angle = ":number" mask = { type = ":resource" extension = "png" } } }
    }
  }
} }`;
const lamp = typeOf(LAMP);
const project = (text, more = {}) => ({
  'lamp.type': `"$version" = "2" extension = "lamp" export = ${LAMP}`,
  'a.lamp': text,
  ...more,
});
const faultsOf = (text) => checked(project(text)).problems.map(({ code, places }) => `${code} ${places[0].path}`);

function fieldAt(text, ...labels) {
  const step = (field, label) => membersOf(refined(field).field).find((member) => member.label === label);
  return labels.reduce(step, rootField(lamp, parseSjson(text).root));
}

describe('keys that start with $', () => {
  const text = `"$version" = "2.0" at = { "$revision" = 3 } bulbs = { "$id" = "x" a = 1 }
    shade = { "$resource_name" = "a" "$resource_type" = "png" "$revision" = 1 }`;

  test('are no fault at any depth, and no part of the value', () => {
    expect(checked(project(text, { 'a.png': '' })).problems).toEqual([]);
    expect(readAs(lamp, text).value.bulbs).toEqual({ a: 1 });
    expect(faultsOf('version = 2')).toEqual(['data-invalid version']);
  });

  test('are not in the form, and outlast an edit', () => {
    expect(unknownKeysOf(fieldAt(text))).toEqual([]);
    expect(membersOf(fieldAt(text, 'Bulbs')).map(({ label }) => label)).toEqual(['a']);
    expect(editSjson(text, additionsTo(fieldAt(text, 'Bulbs'))[0].edits())).toContain('{ "$id" = "x" a = 1 new = 0 }');
  });
});

describe('a vector or a range as a list', () => {
  test('is read in the order of its fields, and checked', () => {
    expect(readAs(lamp, 'at = [1 2 3] reach = [4, 5]').value).toMatchObject({
      at: { x: 1, y: 2, z: 3 },
      reach: { min: 4, max: 5 },
    });
    expect(faultsOf('at = [1 "up" 3] reach = [1 2 3] size = [1 2]')).toEqual([
      'data-invalid at[1]',
      'data-invalid reach',
      'data-invalid size',
    ]);
    expect(typeOf('{ type = "core/types/vector2" default = [1 2] }').default).toEqual({ x: 1, y: 2 });
  });

  test.each([
    ['at = [1 /* up */ 2 3]', 2, 'at = [1 /* up */ 7 3]'],
    ['at = { y = 2 }', 2, 'at = { y = 7 }'],
    ['at = [1]', 5, 'at = [1 7 0]'],
  ])('%s keeps its form in an edit', (text, shown, edited) => {
    const y = fieldAt(text, 'At', 'Y');
    expect(valueOf(y)).toBe(shown);
    expect(editSjson(text, setting(y, 7))).toBe(edited);
  });

  test('keeps its length when a number is reset', () => {
    expect(editSjson('at = [1 2 3]', removing(fieldAt('at = [1 2 3]', 'At', 'Y')))).toBe('at = [1 5 3]');
  });
});

test('a resource with a null name is empty, whatever its type', () => {
  const text = 'shade = { "$resource_name" = null "$resource_type" = "unit" }';
  expect(readAs(lamp, text)).toMatchObject({ value: { shade: null }, faults: [], resources: [] });
});

describe('the fields of a case that is not chosen', () => {
  const text = `beam = { kind = "wide" spread = 4 angle = "steep" mask = ${resourceOf('old', 'png')} }`;

  test('are no fault, though a field of no case is', () => {
    expect(faultsOf(text)).toEqual([]);
    expect(faultsOf(text.replace('wide', 'spot'))).toEqual(['data-invalid beam.angle', 'resource-missing beam.mask']);
    expect(faultsOf('beam = { angel = 1 }')).toEqual(['data-invalid beam.angel']);
  });

  test('stay when the form chooses another', () => {
    const { field, forks } = refined(fieldAt(text, 'Beam'));
    expect([membersOf(field).map(({ label }) => label), unknownKeysOf(field)]).toEqual([['Spread'], []]);
    expect(editSjson(text, choosing(forks[0], forks[0].variants[0]))).toBe(text.replace('wide', 'spot'));
  });

  test('follow a rename', () => {
    expect(rename(project(text, { 'old.png': '' }), 'old.png', 'new.png').edited).toEqual(['a.lamp']);
  });
});

test.each([
  ['type = ":bool"', false],
  ['type = ":number" min = 2', 2],
  ['type = ":enum" cases = ["a"]', 'a'],
  ['type = ":array"', []],
  ['type = ":resource"', null],
  ['type = "core/types/vector2"', { x: 0, y: 0 }],
  ['type = ":switch" cases = { a = ":string" }', null],
  ['type = "#seven"', 0],
])('an empty default is none for %s', (declaration, wanted) => {
  const seven = 'types = { seven = { type = ":number" default = 7 } }';
  expect(typeOf(`{ ${declaration} default = "" }`, seven).default).toEqual(wanted);
});

describe('switch_field', () => {
  const forkOf = (text) => refined(fieldAt(text, 'Beam')).forks[0];

  test('gives the choice its label, its options and its default', () => {
    expect(forkOf('')).toMatchObject({
      label: 'Shape',
      variants: [{ label: 'A spot' }, { label: 'Flood' }, { label: 'Unset' }],
      chosen: { value: 'wide' },
    });
  });

  test('may offer a value that falls under the default case', () => {
    const fork = forkOf('beam = { kind = "spot" }');
    const edited = editSjson('beam = { kind = "spot" }', choosing(fork, fork.variants[2]));
    expect([edited, forkOf(edited).chosen.label]).toEqual(['beam = { kind = "none" }', 'Unset']);
  });

  test('checks the key', () => expect(faultsOf('beam = { kind = 3 }')).toEqual(['data-invalid beam.kind']));
});

test('case_labels may be written as label = value', () => {
  const type = typeOf(
    '{ type = ":enum" cases = ["a" "b"] editor = { case_labels = { "The first" = "a" b = "Second" } } }',
  );
  expect(optionsOf(rootField(type)).map(({ label }) => label)).toEqual(['The first', 'Second']);
});
