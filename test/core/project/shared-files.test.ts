import { expect, test } from 'vitest';
import { displayItems } from '#core/pack/java/display-items';
import { ASSETS } from '#core/pack/layout';
import { formatBytes } from '#core/problems/wording';
import { packMetadata } from '#core/project/mcmeta';
import { jsonIn } from '#test/support/host';

const states = (base, ...more) => ['idle', 'draw_start', 'draw_half', 'draw_full', ...more].map((s) => `${base}_${s}`);
const itemPath = (id) => `${ASSETS}items/display/${id}.json`;
const leaf = (id) => ({ type: 'minecraft:model', model: `freeminecraftmodels:display/${id}` });

test('four states make one bow', () => {
  const files = displayItems([...states('yew'), 'sword']);
  expect(Object.keys(files).sort()).toEqual([itemPath('sword'), itemPath('yew')]);
  expect(jsonIn({ files }, itemPath('sword'))).toEqual({ model: leaf('sword') });
  expect(jsonIn({ files }, itemPath('yew')).model).toEqual({
    type: 'minecraft:condition',
    property: 'minecraft:using_item',
    on_false: leaf('yew_idle'),
    on_true: {
      type: 'minecraft:range_dispatch',
      property: 'minecraft:use_duration',
      scale: 0.05,
      fallback: leaf('yew_draw_start'),
      entries: [
        { threshold: 0.65, model: leaf('yew_draw_half') },
        { threshold: 0.9, model: leaf('yew_draw_full') },
      ],
    },
  });
});

test('a charged state makes it a crossbow', () => {
  const files = displayItems(states('oak', 'charged'));
  const { property, cases, fallback } = jsonIn({ files }, itemPath('oak')).model;
  expect(Object.keys(files)).toEqual([itemPath('oak')]);
  expect(property).toBe('minecraft:charge_type');
  expect(cases).toEqual(['arrow', 'rocket'].map((when) => ({ when, model: leaf('oak_charged') })));
  expect(fallback.on_true).toMatchObject({
    property: 'minecraft:crossbow/pull',
    entries: [{ threshold: 0.58 }, { threshold: 1 }],
  });
  expect(fallback.on_true.scale).toBeUndefined();
});

test('three states stay three items', () => {
  const ids = states('yew').slice(0, 3);
  expect(Object.keys(displayItems(ids))).toEqual(ids.map(itemPath));
});

test.each([
  ['1.21.4', { pack_format: 46, supported_formats: [46, 97], min_format: 46 }],
  ['1.21.8', { pack_format: 64, supported_formats: [64, 97], min_format: 64 }],
  ['1.21.9', { pack_format: 69, min_format: 69 }],
  ['26.3', { pack_format: 97, min_format: [97, 1] }],
])('pack.mcmeta from %s on', (minecraft, fields) => {
  expect(packMetadata(minecraft).pack).toEqual({ description: expect.any(String), ...fields, max_format: 97 });
});

test('sizes read well at every boundary', () => {
  const sizes = [0, 999, 1000, 9960, 999_499, 999_500, 1_640_000];
  expect(sizes.map(formatBytes)).toEqual(['0 B', '999 B', '1.0 kB', '10 kB', '999 kB', '1.0 MB', '1.6 MB']);
});
