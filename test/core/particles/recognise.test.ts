import { expect, test } from 'vitest';
import { TypeRegistry } from '#core/data/types/registry';
import { recogniseEffects } from '#core/server/effects/effect-files';
import { readDocument } from '#core/settings/document';
import { memoryHost } from '#test/support/host';

const opensAsEffect = (file, text) => recogniseEffects([file], memoryHost({ [file]: text }).files, new Map()).get(file);

test.each([
  ['far/away.json', '{ "particle_effect": {} }', true],
  ['far/AWAY.JSON', '\uFEFF// Saved by hand.\r\n{ "particle_effect": {}, }', true],
  ['cut.json', '{ "particle_effect": { "descr', true],
  ['mention.json', '{ "events": { "particle_effect": {} } }', false],
  ['empty.json', '{}', false],
  ['notes.txt', '{ "particle_effect": {} }', false],
])('the file tree and the form agree on whether %s is an effect', (file, text, isEffect) => {
  expect(opensAsEffect(file, text)).toBe(isEffect);
  const { type } = readDocument({ file, text: text.replace('\uFEFF', '') }, new TypeRegistry([]), () => true);
  expect(type !== undefined).toBe(isEffect);
});

test.each(['mobs/particles/a.json', 'a.particle.json'])('%s opens as an effect whatever it holds', (file) => {
  expect(opensAsEffect(file, '{}')).toBe(true);
});
