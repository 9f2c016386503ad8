import { describe, expect, it } from 'vitest';
import { choosingFile, takesFile } from '#core/data/forms/choose-file';
import { controlOf } from '#core/data/forms/controls';
import { membersOf, rootField } from '#core/data/forms/field';
import { modelBeside, rowTitle } from '#core/data/forms/siblings';
import { editSjson } from '#core/data/sjson/apply-edits';
import { parseSjson } from '#core/data/sjson/parse';
import { rename } from '#test/core/references/projects';
import { SHOP_TYPE, mobOf, modelWith, shopOf } from '#test/support/catalogue';
import { fixed } from '#test/support/fixes';
import { resourceOf } from '#test/support/references';
import { checked, registryOf, typeOf } from '#test/support/types';

const PROJECT = { 'shop.type': SHOP_TYPE, 'fox.bbmodel': modelWith('idle', 'walk'), 'fx/Dust.Particle.JSON': '{}' };
const withShop = (...mobs) => ({ ...PROJECT, 'a.shop': shopOf(...mobs) });
const said = (files) => checked(files).problems.map(({ message, fix }) => `${message} ${fix}`);
const effect = (name, type) => `{ effect = ${resourceOf(name, type)} }`;
const rowsOf = (text, type = registryOf({ 'shop.type': SHOP_TYPE }).type('shop')) =>
  membersOf(membersOf(rootField(type, parseSjson(text).root))[0]);

describe('an extension with dots', () => {
  it('is matched in any letter case, wherever the name is split', () => {
    expect(said(withShop(effect('fx/dust', 'particle.json'), effect('fx/dust.particle', 'JSON')))).toEqual([]);
    expect(said({ ...withShop(effect('fx/particle', 'json')), 'fx/particle.json': '{}' })).toEqual([
      expect.stringMatching(/the wrong kind of file\. It takes \.particle\.json files/),
    ]);
  });

  it('is offered and written by the picker', () => {
    const text = shopOf('{}');
    const field = membersOf(rowsOf(text)[0]).at(-1);
    const paths = ['fx/Dust.Particle.JSON', 'fox.json', 'particle.json', 'a.particle.json/b.txt'];
    expect(paths.filter((path) => takesFile(field, path))).toEqual([paths[0]]);
    expect(editSjson(text, choosingFile(field, paths[0]))).toMatch(
      /name"? = "fx\/Dust"\s+"?\$resource_type"? = "particle.json"/,
    );
  });

  it.each(['fx/Dsut', 'fx/Dust.particle', 'fx/Dust.particle.json'])('has the name %s mended', (name) => {
    const { after } = fixed(withShop(effect(name, 'particle.json')), { code: 'resource-missing' });
    expect(after['a.shop']).toBe(shopOf(effect('fx/Dust', 'particle.json')));
  });

  it('follows a rename, which must keep it', () => {
    const files = withShop(effect('fx/dust', 'Particle.json'), effect('fx/dust.particle', 'json'));
    expect(rename(files, 'fx/Dust.Particle.JSON', 'v1.2.particle.json').files['a.shop']).toBe(
      shopOf(effect('v1.2', 'Particle.json'), effect('v1.2.particle', 'json')),
    );
    expect(() => rename(files, 'fx/Dust.Particle.JSON', 'dust.json')).toThrow(/a.shop takes only a .particle.json/);
    const either = { ...files, 'shop.type': SHOP_TYPE.replace('"particle.json"', '["json" "particle.json"]') };
    expect(rename(either, 'fx/Dust.Particle.JSON', 'fx/Dust.json').files['a.shop']).toContain(
      effect('fx/Dust', 'json'),
    );
  });

  it('may be a type’s own', () => {
    const files = {
      'list.type':
        'extension = "list.json" references = { a = "notes.txt" } export = { type = ":array" value = ":bool" }',
      'a.List.json': '[1]',
      'a.notes.txt': '',
      'b.json': '[1]',
    };
    expect(checked(files).problems.map(({ file }) => file)).toEqual(['a.List.json']);
    expect(rename(files, 'a.List.json', 'c.list.json').targets).toEqual(['c.list.json', 'c.notes.txt']);
    expect(() => rename(files, 'a.List.json', 'c.json')).toThrow(/must keep .list.json/);
  });
});

describe('an animation’s name', () => {
  it('is checked against the model beside it', () => {
    const files = withShop(mobOf('FOX', 'pose = "wlak" more = ["idle" "Idle" ""]'), mobOf('fox', 'pose = "walk"'));
    files['FOX.bbmodel'] = files['fox.bbmodel'];
    expect(said(files)).toEqual([
      'mobs[0].pose is "wlak", but FOX.bbmodel has no such animation. Did you mean "walk"?',
      'mobs[0].more[1] is "Idle", but FOX.bbmodel has no such animation. Did you mean "idle"?',
    ]);
    expect(fixed(files, { code: 'data-invalid' }).after['a.shop']).toContain('pose = "walk" more = ["idle" "idle" ""]');
  });

  it('is checked where it is a default', () => {
    const type = SHOP_TYPE.replace('pose = "#animation"', 'pose = { type = "#animation" default = "spawn" }');
    expect(said({ ...withShop(mobOf('fox', ''), '{}'), 'shop.type': type })).toEqual([
      'mobs[0].pose is "spawn" by default, but fox.bbmodel has no such animation. Use one of "idle" and "walk".',
    ]);
  });

  it('is no further fault where the model is empty, missing or broken', () => {
    const files = withShop('{ pose = "a" }', mobOf('gone', 'pose = "a"'), mobOf('broken', 'pose = "a"'));
    expect(checked({ ...files, 'broken.bbmodel': '{' }).problems.map(({ code }) => code)).toEqual(['resource-missing']);
  });

  it('has a control that knows its model, in a list too', () => {
    const [, pose, , more] = membersOf(rowsOf(shopOf(mobOf('mobs/fox', 'more = ["a"]')))[0]);
    expect(controlOf(pose)).toEqual({ control: 'animation' });
    expect([pose, ...membersOf(more)].map(modelBeside)).toEqual(['mobs/fox.bbmodel', 'mobs/fox.bbmodel']);
  });
});

describe('a row’s title', () => {
  it('is the field that its list names, unless that is empty', () => {
    expect(rowsOf(shopOf('{ name = "Fox" }', '{ name = " " }', '{}')).map(rowTitle)).toEqual([
      'Fox',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['{ type = ":resource" }', resourceOf('fx/dust', 'particle.json'), 'dust'],
    ['{ type = ":enum" cases = ["a"] editor = { case_labels = { a = "Alpha" } } }', '"a"', 'Alpha'],
    ['":number"', '0', '0'],
  ])('may come from %s', (field, value, title) => {
    const rows = `{ type = ":dict" value = { type = ":struct" fields = { f = ${field} } } editor = { titleField = "f" } }`;
    const type = typeOf(`{ type = ":struct" fields = { rows = ${rows} } }`);
    expect(rowsOf(`rows = { one = { f = ${value} } }`, type).map(rowTitle)).toEqual([title]);
  });
});

it.each([
  [
    'of = "model"',
    'of = "modle"',
    '"pose" takes its animations from "modle", but there is no such field beside it. Did you mean "model"?',
  ],
  ['of = "model"', 'of = "effect"', 'but that is not a :resource that takes a model. Use one of "model".'],
  ['of = "model"', '', '"pose" names an animation, but does not say of which model.'],
  [
    'name = ":string"',
    'name = ":string" odds = { type = ":dict" key = { type = ":string" editor = { control = "Animation" } } }',
    '"odds" names an animation, but does not say of which model.',
  ],
  ['of = "model"', 'of = 1', 'text in quotes is expected'],
  ['titleField = "name"', 'titleField = "nmae"', 'titled by "nmae", but they have no such field. Did you mean "name"?'],
  ['titleField = "name"', 'titleField = "more"', 'but that holds several values'],
  ['name = ":string"', 'name = { type = ":string" editor = { titleField = "a" } }', 'Only an array or a dict has rows'],
])('a type with, for %s, %s is told why', (right, wrong, words) => {
  expect(said({ 'shop.type': SHOP_TYPE.replace(right, wrong) })[0]).toContain(words);
});
