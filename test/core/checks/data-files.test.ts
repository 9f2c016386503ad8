import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isOutdated } from '#core/checks/data-files';
import { TypeRegistry } from '#core/data/types/registry';
import { LIMITS } from '#core/files/limits';
import { faultsOfText, readDocument } from '#core/settings/document';
import { corpusFiles, describeWithCorpus } from '#test/support/corpus';
import { checked } from '#test/support/types';

const BOSS = {
  'types/boss.type':
    'extension = "boss"\nexport = { type = ":struct" fields = { body = ":resource" ranks = { type = ":array" value = ":number" } } }',
};
const body = (name) => `\nbody = { "$resource_name" = "${name}" "$resource_type" = "bbmodel" }`;

test('files with a type’s extension are data files, whatever their letter case', () => {
  const files = { ...BOSS, 'a.BOSS': body('Mobs/Fox'), 'mobs/fox.bbmodel': '', 'a.scenario': '', 'notes.txt': '}' };
  expect(checked(files)).toMatchObject({ problems: [], dataFiles: ['a.BOSS', 'a.scenario', 'types/boss.type'] });
});

test('a missing resource is placed at its name', () => {
  const { problems } = checked({ ...BOSS, 'a.boss': body('gone') });
  expect(problems).toMatchObject([
    { code: 'resource-missing', file: 'a.boss', places: [{ path: 'body', line: 2, column: 29 }] },
  ]);
});

test('a resource in a folder that is not scanned is still there', () => {
  expect(checked({ ...BOSS, 'a.boss': body('.old/fox'), '.old/fox.bbmodel': '' }).problems).toEqual([]);
});

test('a resource that a type has as its default must be there too', () => {
  const text = 'export = { type = ":resource" default = { "$resource_name" = "a" "$resource_type" = "png" } }';
  expect(checked({ 't.type': text }).problems).toMatchObject([{ code: 'resource-missing', file: 't.type' }]);
});

test('a check holds until a file that it read changes, or files come or go', () => {
  const check = checked({ ...BOSS, 'a.boss': body('fox'), 'fox.bbmodel': '' });
  expect(isOutdated(check, check.paths, ['fox.bbmodel'])).toBe(false);
  expect(isOutdated(check, check.paths, ['types/boss.type'])).toBe(true);
  expect(isOutdated(check, check.paths, ['a.boss'])).toBe(true);
  expect(isOutdated(check, check.paths.slice(0, -1), ['fox.bbmodel'])).toBe(true);
});

test('one bad file does not stop another', () => {
  const files = { ...BOSS, 'a.boss': ' '.repeat(LIMITS.dataBytes + 1), 'b.boss': 'body = "', 'c.boss': 'ranks = 1' };
  const found = checked(files).problems.map(({ file, code }) => `${file} ${code}`);
  expect(found).toEqual(
    expect.arrayContaining(['a.boss file-too-large', 'b.boss sjson-syntax', 'c.boss data-invalid']),
  );
});

test('past a hundred faults, the rest share one problem and keep their places', () => {
  const { problems } = checked({ ...BOSS, 'a.boss': `ranks = [${'true\n'.repeat(150)}]` });
  expect(problems).toHaveLength(101);
  expect(problems.flatMap(({ places }) => places)).toHaveLength(150);
});

test('a model’s .yml draws warnings, and no other YAML is read', () => {
  const files = {
    'bow_idle.bbmodel': '',
    'bow.yml': 'mine: 1\nvoxelize: maybe',
    'fox.bbmodel': '',
    'fox.yml': 'a: [',
    'config.yml': 'a: [',
  };
  expect(checked(files).problems).toMatchObject([
    { file: 'bow.yml', severity: 'warning', places: [{ path: 'voxelize', line: 2, column: 11 }] },
    { file: 'fox.yml', severity: 'warning', message: expect.stringContaining('not valid YAML') },
  ]);
});

test('a type file’s unsaved text is checked in place of its saved one', () => {
  const saved = [{ file: 't.type', text: 'export = ":bool"' }];
  expect(faultsOfText({ file: 't.type', text: 'export = ":boll"' }, saved, () => true)).toMatchObject([
    { span: { start: 9, end: 16 } },
  ]);
});

describeWithCorpus('the effect type', () => {
  test('fits every real effect', () => {
    const files = corpusFiles('particles', /\.json$/);
    const documents = files.map((file) =>
      readDocument({ file, text: readFileSync(file, 'utf8') }, new TypeRegistry(), () => true),
    );
    expect(documents.filter(({ typeName }) => typeName === 'diptych/effect')).toHaveLength(25);
    expect(documents.flatMap(({ faults }) => faults)).toEqual([]);
  });
});

test.each([
  ['name: &6Gold wand', ['name']],
  ['lore:\n- "&7Fine"\n- &7Old', ['lore[1]']],
  ['name: &a Wand\nmaterial: *a', []],
])('a colour code that YAML takes for an anchor is found in %j', (text, paths) => {
  const { problems } = checked({ 'm.bbmodel': '', 'm.yml': text });
  expect(problems).toMatchObject(paths.map((path) => ({ severity: 'warning', places: [{ path }] })));
});
