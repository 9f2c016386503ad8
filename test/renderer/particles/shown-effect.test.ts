import { expect, test } from 'vitest';
import { previewEffect } from '#core/convert/lone-effect';
import { defaultSettings } from '#core/settings/load';
import { effectOf } from '#test/support/effects';
import { memoryHost } from '#test/support/host';
import { shownEffect } from '../../../renderer/particles/shown-effect';

const shown = (file, content, last) =>
  shownEffect(file, previewEffect(file, memoryHost({ [file]: content }), defaultSettings()), last);

test.each(['{ "particle', '', '{ "particle_effect": 1 }'])('%j plays its own last good version, as broken', (text) => {
  const good = shown('a.json', effectOf());
  const broken = shown('a.json', text, good);
  expect([broken.isBroken, broken.preview === good.preview]).toEqual([true, true]);
  expect(shown('b.json', text, good).preview).toBeUndefined();
});

test.each(['{}', '[]', 'null', '{ "elements": [] }'])('%j ends the effect that it replaces', (text) => {
  expect(shown('a.json', text, shown('a.json', effectOf())).preview).toBeUndefined();
});
