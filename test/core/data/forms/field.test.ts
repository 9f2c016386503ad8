import { describe, expect, test } from 'vitest';
import { additionsTo } from '#core/data/forms/additions';
import { browsable } from '#core/data/forms/browse';
import { controlOf, optionsOf } from '#core/data/forms/controls';
import { membersOf, removing, rootField, setting, valueOf } from '#core/data/forms/field';
import { hintsOf } from '#core/data/forms/hints';
import { choosing, refined } from '#core/data/forms/variants';
import { editSjson } from '#core/data/sjson/apply-edits';
import { parseSjson } from '#core/data/sjson/parse';
import { builtInType } from '#core/data/types/registry';
import { readAs, typeOf } from '#test/support/types';

const newId = () => '123e4567-e89b-42d3-a456-426614174000';
const struct = (fields) => typeOf(`{ type = ":struct" fields = { ${fields} } }`);

function fieldAt(type, text, ...path) {
  const step = (field, key) => membersOf(refined(field).field).find((member) => member.path.at(-1) === key);
  return path.reduce(step, rootField(type, parseSjson(text).root));
}

describe('the editor block', () => {
  test('orders fields by order or priority, then as declared, and labels them', () => {
    const type = struct(`maxHealth = ":number" b = { type = ":bool" editor = { priority = "2" } }
      c = { type = ":bool" editor = { order = 1 label = "First" } } walk_speed = ":number"`);
    expect(membersOf(fieldAt(type, '')).map(({ label }) => label)).toEqual(['First', 'B', 'Max health', 'Walk speed']);
  });

  test('has synonyms for its keys', () => {
    expect(hintsOf({ displayType: 'Slider', suffixLabel: 'm' })).toEqual(hintsOf({ control: 'Slider', suffix: 'm' }));
    expect(hintsOf({})).toMatchObject({ isReadOnly: false, showLabel: true, showValue: true });
  });

  test('makes all that a read-only value holds read-only', () => {
    const type = struct('a = { type = "core/types/color" editor = { isReadOnly = true } }');
    expect(fieldAt(type, '', 'a', 'rgb', 0).hints.isReadOnly).toBe(true);
  });

  test.each([
    ['":bool"', 'boolean'],
    ['":number"', 'number'],
    ['{ type = ":number" editor = { control = "Slider" } }', 'slider'],
    ['{ type = ":number" editor = { displayType = "adskPropertySlider" } }', 'slider'],
    ['{ type = ":number" editor = { control = "Choice" options = { One = 1 } } }', 'choice'],
    ['{ type = ":enum" cases = ["a"] }', 'choice'],
    ['":string"', 'text'],
    ['{ type = ":string" editor = { control = "PathProperty" } }', 'path'],
    ['{ type = ":string" editor = { control = "Molang" } }', 'molang'],
    ['"core/types/color"', 'colour'],
    ['"core/types/vector2"', 'vector'],
    ['"core/types/vector3"', 'vector'],
    ['"core/types/vector4"', 'vector'],
    ['"core/types/rotation"', 'rotation'],
    ['":resource"', 'resource'],
    ['":value"', 'json'],
    ['":dict"', 'group'],
  ])('gives %s its control', (declaration, control) => {
    expect(controlOf(fieldAt(typeOf(declaration), ''))).toEqual({ control });
  });

  test.each([
    ['Knob', 'There is no control "Knob".'],
    ['Slider', 'The control "Slider" does not suit this type.'],
  ])('falls back from %s to the type’s own control, with a note', (name, note) => {
    const field = fieldAt(typeOf(`{ type = ":bool" editor = { control = "${name}" } }`), '');
    expect(controlOf(field)).toEqual({ control: 'boolean', note });
  });

  test('labels an enum’s cases', () => {
    const type = typeOf('{ type = ":enum" cases = ["a" "toString"] editor = { case_labels = { a = "Ay" } } }');
    expect(optionsOf(fieldAt(type, '')).map(({ label }) => label)).toEqual(['Ay', 'toString']);
  });

  test.each([
    [{}, ['a/b/c.png', 'd.ZIP']],
    [{ browseFilter: 'Archives (*.zip *.jar)' }, ['d.ZIP']],
    [{ browseType: 'Folder' }, ['a/b', 'a']],
  ])('browses by %j', (editor, paths) => expect(browsable(['a/b/c.png', 'd.ZIP'], hintsOf(editor))).toEqual(paths));
});

describe('editing', () => {
  test('a field of an absent struct writes that field alone', () => {
    const type = struct('at = "core/types/quaternion"');
    expect(editSjson('', setting(fieldAt(type, '', 'at', 'y'), 2))).toBe('at = { y = 2 }\n');
  });

  test('an item of an absent list writes out the list’s default first', () => {
    const type = struct('a = { type = ":array" value = ":number" default = [1 2 3] }');
    expect(editSjson('', setting(fieldAt(type, '', 'a', 1), 5))).toBe('a = [1 5 3]\n');
    expect(editSjson('', removing(fieldAt(type, '', 'a', 0)))).toBe('a = [2 3]\n');
  });

  test.each([
    ['merge', 'merge = "base.zip"', 'merge = ["base.zip" ""]'],
    ['mute', 'mute = { code = "file-stray" }', 'mute = [{ code = "file-stray" } {}]'],
  ])('a lone item of %s that lacks its brackets is shown, and outlasts an addition', (key, text, edited) => {
    const list = fieldAt(builtInType('diptych/settings'), text, key);
    expect(membersOf(list)).toHaveLength(1);
    expect(editSjson(text, additionsTo(list)[0].edits(newId))).toBe(edited);
  });

  test('a profile shows the project’s value for what it leaves alone', () => {
    const text = 'server = { maxParticlesPerViewer = 7 } profiles = { a = { server = {} } }';
    expect(
      valueOf(fieldAt(builtInType('diptych/settings'), text, 'profiles', 'a', 'server', 'maxParticlesPerViewer')),
    ).toBe(7);
  });

  test('another implementer keeps the fields that both have', () => {
    const text = 'events = [{ tick = 4 type = "play" animation = "a" }]';
    const [fork] = refined(fieldAt(builtInType('diptych/scenario'), text, 'events', 0)).forks;
    const edits = choosing(
      fork,
      fork.variants.find(({ value }) => value === 'look'),
      newId,
    );
    expect(editSjson(text, edits)).toBe('events = [{ tick = 4 type = "look" }]');
  });

  test.each([
    ['{ type = ":set" value = { type = ":enum" cases = ["x" "y"] } }', 'a = ["x"]', ['a = ["x" "y"]']],
    ['{ type = ":set" value = ":number" }', 'a = [0 1]', ['a = [0 1 2]']],
    ['{ type = ":dict" value = ":bool" }', 'a = { new = true }', ['a = { new = true new2 = false }']],
    ['{ type = ":dict" key = ":number" }', 'a = { "0.0" = 1 }', ['a = { "0.0" = 1 "1" = null }']],
    ['{ type = ":array" value = ":guid" }', 'a = [""]', [`a = ["" "${newId()}"]`]],
    ['{ type = ":array" size = 1 }', 'a = [1]', []],
    ['{ type = ":set" value = { type = ":number" max = 1 } }', 'a = [0 1]', []],
    ['{ type = ":set" value = { type = ":number" editor = { step = 0.25 } } }', 'a = [0 1]', ['a = [0 1 0.25]']],
  ])('%s takes only what fits', (declaration, text, edited) => {
    const additions = additionsTo(fieldAt(struct(`a = ${declaration}`), text, 'a'));
    expect(additions.map(({ edits }) => editSjson(text, edits(newId)))).toEqual(edited);
  });

  test.each([
    ['diptych/effect', '{\n  "particle_effect": {}\n}', ['particle_effect', 'components'], 20],
    ['diptych/effect', '{\n  "particle_effect": {}\n}', ['particle_effect', 'curves'], 1],
    ['diptych/effect', '{\n  "particle_effect": {}\n}', ['particle_effect', 'events'], 1],
    ['diptych/scenario', '{}', ['events'], 9],
    ['diptych/settings', '{ "profiles": { "a": {} } }', ['profiles', 'a'], 7],
  ])('all that can be added to %s fits it, and JSON stays JSON', (name, text, path, least) => {
    const additions = additionsTo(fieldAt(builtInType(name), text, ...path));
    expect(additions.length).toBeGreaterThanOrEqual(least);
    for (const { edits, member } of additions) {
      const edited = editSjson(text, edits(newId));
      expect(member.path.reduce((value, key) => value[key], JSON.parse(edited))).toEqual(expect.anything());
      expect(readAs(builtInType(name), edited).faults).toEqual([]);
    }
  });
});
