import { describe, expect, it } from 'vitest';
import { ASSETS, bundlePaths } from '#core/pack/layout';
import { createParticles } from '#core/views/particles/create';
import { snapshot } from '#core/views/particles/snapshot';
import { effectOf, emitting, particleKeyOf } from '#test/support/effects';
import { convert, jsonIn, preview } from '#test/support/host';
import { cubeOf, modelOf, pngOf } from '#test/support/models';
import { converted } from '#test/support/particles';
import { inScenario } from '#test/support/playback';

const NAMES = ['Left Hand', 'Left:Hand', 'Left_Hand', 'left_hand_2', '火', '水', 'tip.1-a', '__proto__'];
const SHORT = ['Left_Hand_3', 'Left_Hand_4', 'Left_Hand', 'left_hand_2', '_', '__2', 'tip.1-a', '__proto__'];

/** Each name is that of a locator, at a height of its own, and of the effect that plays there. */
const input = () => [
  modelOf({
    version: '5.0',
    elements: [cubeOf(), ...NAMES.map((name, i) => ({ type: 'locator', name, uuid: `l${i}`, position: [0, i, 0] }))],
    animations: [
      emitting('idle', [particleKeyOf(0, ...NAMES.map((name) => ({ effect: name, locator: name, file: 'a.json' })))]),
    ],
  }),
  { files: { 'a.json': effectOf(), 'spark.png': pngOf(), 'm.yml': 'material: STICK', 'm.json': { elements: [] } } },
];

const locatorsIn = (conversion) =>
  jsonIn(conversion, bundlePaths('m').geometry)['minecraft:geometry'][0].bones.flatMap(({ locators = {} }) =>
    Object.entries(locators),
  );

describe('locators and effects on Bedrock', () => {
  it('have legal names that stay apart, and are the same in every file', () => {
    const conversion = convert(...input());
    const entity = jsonIn(conversion, bundlePaths('m').entity)['minecraft:client_entity'].description;
    const [animation] = Object.values(jsonIn(conversion, bundlePaths('m').animations).animations);
    const held = jsonIn(conversion, `${ASSETS}rspm_item_particles/display/m.json`);
    expect(locatorsIn(conversion)).toEqual(SHORT.map((name, i) => [name, [0, i, 0]]));
    for (const named of [entity.particle_effects, held.effects, held.locators])
      expect(Object.keys(named)).toEqual(SHORT);
    for (const { particle_effects } of [animation, held]) {
      expect(particle_effects['0.0']).toEqual(SHORT.map((name) => ({ effect: name, locator: name })));
    }
  });

  it.each(['entity', 'held'])('play where Blockbench has them, under their authors’ names: %s', (kind) => {
    const [bedrock, blockbench] = ['bedrock', 'blockbench'].map((view) => {
      const scene = createParticles(view, preview(...input()), inScenario([], { kind }), {});
      scene.seek(0);
      return Object.fromEntries(snapshot(scene.world).map(({ effect, position }) => [effect, position]));
    });
    expect(Object.keys(bedrock).sort()).toEqual(NAMES.toSorted());
    expect(bedrock).toEqual(blockbench);
  });

  it('have a rotation whenever a locator is an object', () => {
    expect(locatorsIn(converted({}, { locator: { ignore_inherited_scale: true } }))).toEqual([
      ['tip', { offset: [0, 16, 0], rotation: [0, 0, 0], ignore_inherited_scale: true }],
    ]);
  });
});
