// A display model as Diptych has written it. Never edit these files or what they mean: a new format gets new ones.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { convert } from '#test/support/host';

const [MODEL, DISPLAY] = ['bbmodel', 'json'].map((extension) =>
  readFileSync(new URL(`display-mark-1/sword.${extension}`, import.meta.url), 'utf8'),
);
const faultsOf = (model, display) =>
  convert(model, { files: { 'm.json': display } })
    .problems.filter(({ code }) => code.startsWith('display-'))
    .map(({ fault }) => fault);

test('the mark tells a model that has changed, and a file that was edited', () => {
  const longer = MODEL.replace('[1, 44, 0.5]', '[1, 45, 0.5]');
  expect(faultsOf(MODEL, DISPLAY)).toEqual([]);
  expect(faultsOf(MODEL, DISPLAY.replace('"light_emission":9', '"light_emission":3'))).toEqual([]);
  expect(faultsOf(longer, DISPLAY)).toEqual(['outdated']);
  expect(faultsOf(longer, DISPLAY.replace('"light_emission":9', '"light_emission":3'))).toEqual(['edited']);
});
