import { expect, test } from 'vitest';
import { faultsOfText } from '#core/settings/document';
import { isIncluded } from '#core/settings/include';
import { loadSettings } from '#core/settings/load';

const MODELS = ['fox.bbmodel', 'mobs/owl.bbmodel', 'mobs/deep/eel.bbmodel', 'mobs2/bat.bbmodel'];
const MOBS = ['mobs/owl.bbmodel', 'mobs/deep/eel.bbmodel'];

function taken(...include) {
  const { settings } = loadSettings(JSON.stringify({ include }));
  return MODELS.filter((file) => isIncluded(file, settings));
}

test.each(['mobs', 'mobs/', './mobs', '.\\mobs\\', '/mobs', 'MOBS', ' mobs ', './/mobs/.'])(
  'the entry %j takes that folder, and not one whose name starts alike',
  (entry) => expect(taken(entry)).toEqual(MOBS),
);

test('an entry may be one file', () => {
  expect(taken('Fox.bbmodel', 'mobs\\deep\\eel.bbmodel')).toEqual(['fox.bbmodel', 'mobs/deep/eel.bbmodel']);
});

test('no entry, or one for the root, takes all, and a blank one changes nothing', () => {
  for (const all of [taken(), taken(''), taken('.'), taken('./', 'mobs'), taken('/')]) expect(all).toEqual(MODELS);
  expect(taken('', 'mobs')).toEqual(MOBS);
});

test('a profile may set its own, and a version stays as it is spelled', () => {
  const { settings, profiles, problems } = loadSettings(
    'include = ["mobs"] version = 1.10 profiles = { free = { include = ["fox.bbmodel"] } all = { include = [] } same = {} }',
  );
  expect([settings.version, problems]).toEqual(['1.10', []]);
  expect([...profiles.values()].map(({ include }) => include)).toEqual([['fox.bbmodel'], [], ['mobs']]);
});

test('an editor says of a lone path what the command line says', () => {
  const text = 'include = "mobs" profiles = { free = { extras = "a.txt" } }';
  const said = (found) => found.map(({ severity, message }) => [severity, message]);
  const expected = ['include', 'profiles.free.extras'].map((key) => [
    'info',
    `${key} is one path, and is read as a list of it.`,
  ]);
  expect(said(loadSettings(text).problems)).toEqual(expected);
  expect(said(faultsOfText({ file: 'project.diptych', text }, [], () => true))).toEqual(expected);
});
