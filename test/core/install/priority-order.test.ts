import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withOurPackFirst } from '#core/install/priority-order';

const edited = (text) => {
  const result = withOurPackFirst(Buffer.from(text, 'latin1'));
  return typeof result === 'string' ? { reason: result } : Buffer.from(result).toString('latin1');
};

// What is added stands between ‹ and ›.
test.each([
  'priorityOrder:\n- EliteMobs\n‹- diptych.zip\n›- FreeMinecraftModels # ours\nautoHost: true\n',
  'priorityOrder:\r\n    - EliteMobs\r\n‹    - diptych.zip\r\n›    - "FreeMinecraftModels"\r\n',
  "\xef\xbb\xbfpriorityOrder:\n‹- diptych.zip\n›- 'FreeMinecraftModels'",
  '# caf\xe9, caf\xc3\xa9\n"priorityOrder": # top wins\n  # - FreeMinecraftModels\n‹  - diptych.zip\n›  -   FreeMinecraftModels\n',
  'priorityOrder:\n‹- diptych.zip\n›-\n  FreeMinecraftModels\n',
  'other:\n- FreeMinecraftModels\n- diptych.zip\npriorityOrder:\n‹- diptych.zip\n›- FreeMinecraftModels\n',
  'priorityOrder:\n‹- diptych.zip\n›- FreeMinecraftModels\n- diptych\n',
  'priorityOrder:\n  - EliteMobs # last‹\n  - diptych.zip›\n\n# Hosting\nautoHost: true\n',
  'priorityOrder:\n- EliteMobs‹\n- diptych.zip›',
  'priorityOrder: # none‹\n- diptych.zip›\nautoHost: true\n',
  'priorityOrder: [EliteMobs, ‹diptych.zip, ›"FreeMinecraftModels"] # one line\n',
  'priorityOrder: [\n  EliteMobs,\n  ‹diptych.zip,\n  ›FreeMinecraftModels\n]\n',
  'priorityOrder: [EliteMobs‹, diptych.zip›, ]\n',
  'priorityOrder: [‹diptych.zip›]\n',
])('only our entry is added to %j', (marked) => {
  const after = marked.replace(/[‹›]/g, '');
  expect(edited(marked.replace(/‹[^›]*›/, ''))).toBe(after);
  expect(parse(Buffer.from(after, 'latin1').toString()).priorityOrder).toContain('diptych.zip');
  expect(edited(after)).toBe(after);
});

test('our pack counts as listed without its extension', () => {
  const text = 'priorityOrder:\n- diptych\n- FreeMinecraftModels\n';
  expect(edited(text)).toBe(text);
});

test.each([
  ['', 'it has no priorityOrder'],
  ['autoHost: true\n', 'it has no priorityOrder'],
  ['priorityOrder: [a\n', 'it is not valid YAML'],
  ['priorityOrder: FreeMinecraftModels\n', 'its priorityOrder is not a plain list'],
  ['all: &all [FreeMinecraftModels]\npriorityOrder: *all\n', 'its priorityOrder is not a plain list'],
])('%j is left alone', (text, reason) => {
  expect(edited(text)).toEqual({ reason });
});
