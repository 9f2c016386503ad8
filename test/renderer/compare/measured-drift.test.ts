import { SvelteMap } from 'svelte/reactivity';
import { expect, test } from 'vitest';
import { modelEntry, storesOf } from '#test/support/stores';
import { MeasuredDrift } from '../../../renderer/compare/measured-drift.svelte';

const previewWith = (bake) => ({ settings: { bake } });

async function measuring(bake) {
  const stores = await storesOf();
  const drift = new MeasuredDrift(stores.link, stores.project, stores.preview);
  await stores.answer('getPreview', previewWith(bake));
  return { ...stores, drift };
}

test('a model is measured as it is shown, and then the other way', async () => {
  const { drift, asked, answer } = await measuring(true);
  expect(asked('getDrift')).toEqual([['a.bbmodel', { bake: true }]]);
  await answer('getDrift', ['after']);
  expect(asked('getDrift')).toEqual([['a.bbmodel', { bake: false }]]);
  await answer('getDrift', ['before']);
  expect([drift.current, drift.baked, drift.unbaked]).toEqual([['after'], ['after'], ['before']]);
});

test('one model’s figures are never shown for another', async () => {
  const { drift, answer, select } = await measuring(false);
  await answer('getDrift', ['a']);
  await select('b.bbmodel');
  await answer('getPreview', previewWith(false));
  expect([drift.current, drift.failed]).toEqual([undefined, false]);
  await answer('getDrift', ['b']);
  await answer('getDrift', ['b, baked']);
  await answer('getDrift', ['late a']);
  expect([drift.current, drift.baked]).toEqual([['b'], ['b, baked']]);
});

test('figures on top of a base are never shown for the animation alone', async () => {
  const { link, project, preview, asked, answer } = await storesOf();
  const chosen = new SvelteMap([['base', 'walk']]);
  const drift = new MeasuredDrift(link, project, preview, () => chosen.get('base'));
  await answer('getPreview', previewWith(false));
  expect(asked('getDrift')).toEqual([['a.bbmodel', { bake: false, base: 'walk' }]]);
  await answer('getDrift', ['on walk']);
  expect(drift.current).toEqual(['on walk']);
  chosen.clear();
  expect(drift.current).toBeUndefined();
});

test.each([
  ['a broken file keeps its figures', 'broken', [['old'], false]],
  ['a model that has grown too large to measure loses them', 'ready', [undefined, true]],
])('%s', async (_, status, wanted) => {
  const { drift, answer, change } = await measuring(false);
  await answer('getDrift', ['old']);
  await change({ models: [modelEntry('a.bbmodel', { revision: '2', status })] });
  await answer('getPreview', previewWith(false));
  expect(drift.current).toEqual(['old']);
  await answer('getDrift', undefined);
  expect([drift.current, drift.failed]).toEqual(wanted);
});
