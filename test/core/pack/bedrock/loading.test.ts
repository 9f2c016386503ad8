import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { measureDrift } from '#core/compare/measure';
import { BEDROCK_QUERIES } from '#core/molang/queries';
import { BUNDLE, bundlePaths, jsonBytes } from '#core/pack/layout';
import { loadBundle } from '#core/views/bedrock-client/load';
import { viewMesh } from '#core/views/faces/view-mesh';
import { bundleEffects } from '#core/views/particles/effects';
import { MOJANG } from '#test/support/bedrock-schemas';
import { jsonIn, preview } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf, pngOf } from '#test/support/models';
import { about, inScenario, play, watch } from '#test/support/playback';

const PATHS = bundlePaths('m');
const holding = (name, channel, value) => animationOf(name, { tracks: { body: [keyOf(channel, 0, value)] } });
const LIFTED = modelOf({ animations: [holding('idle', 'position', [0, 8, 0]), animationOf('other')] });

function edited(kind, edit) {
  const shown = preview(LIFTED);
  const json = jsonIn(shown, PATHS[kind]);
  edit(json);
  return { ...shown, files: { ...shown.files, [PATHS[kind]]: jsonBytes(json) } };
}

const reasonsIn = ({ files }) => loadBundle(files).refusals.map(({ reason }) => reason);
const bedrockDrift = (shown) => measureDrift(shown)[0].drift.bedrock;
const other = ({ animations }) => Object.values(animations)[1];
const lastState = (json) => Object.values(json.animation_controllers)[1].states.stop;
const body = (json) => json['minecraft:geometry'][0].bones[1];
const entity = (json) => json['minecraft:client_entity'].description;

describe('what is written loads', () => {
  test.each([
    ['no animations', []],
    ['an animation without tracks', LIFTED.animations],
    ['a track that stays at rest', [holding('idle', 'scale', [1, 1, 1])]],
    ['more animations than the properties can switch', Array.from({ length: 800 }, (_, i) => animationOf(`a${i}`))],
    ['odd names of animations', ['', '1 up', 'é:\n'].map((name) => holding(name, 'position', [1, 0, 0]))],
  ])('with %s', (_, animations) => {
    expect(reasonsIn(preview(modelOf({ animations })))).toEqual([]);
  });

  test('with odd names of bones', () => {
    const names = ['Left Arm', '头', '', 'a:b'];
    const tracks = Object.fromEntries(names.map((name) => [name, [keyOf('position', 0, [1, 0, 0])]]));
    const shown = preview(
      modelOf({
        elements: names.map((name) => cubeOf(`${name}!`)),
        outliner: names.map((name) => groupOf(name, [`${name}!`])),
        animations: [animationOf('idle', { tracks })],
      }),
    );
    expect([reasonsIn(shown), bedrockDrift(shown)]).toEqual([[], 0]);
  });
});

describe('the Bedrock view', () => {
  const manyProperties = Array.from({ length: 32 }, (_, i) => ({ play: `q.property('a:p${i}')` }));
  const scripted = (script) => ({ '0.0': [{ effect: 'e', pre_effect_script: script }] });

  test.each([
    ['an empty "bones"', 'animations', (json) => (other(json).bones = {})],
    ['an empty bone', 'animations', (json) => (other(json).bones = { body: {} })],
    ['"a b" is not', 'animations', (json) => (other(json).bones = { 'a b': { scale: 2 } })],
    ['"query.is_glad"', 'animations', (json) => (other(json).particle_effects = scripted('v.a = Q.is_glad;'))],
    ['in the script', 'animations', (json) => (other(json).particle_effects = scripted('v.a = 1; v.b = 2'))],
    ['"query.is_glad"', 'controllers', (json) => lastState(json).transitions.push({ play: 'q.is_glad' })],
    ['32 properties', 'controllers', (json) => lastState(json).transitions.push(...manyProperties)],
  ])('loses every animation for %s in another one’s %s', (reason, kind, edit) => {
    const shown = edited(kind, edit);
    expect(reasonsIn(shown)).toEqual([expect.stringContaining(reason)]);
    expect([bedrockDrift(edited(kind, () => undefined)), bedrockDrift(shown)]).toEqual([0, 8]);
  });

  test.each([
    ['"Left Hand" is not', 'geometry', (json) => (body(json).locators = { 'Left Hand': [0, 0, 0] })],
    ['"tip" has no rotation', 'geometry', (json) => (body(json).locators = { tip: { offset: [0, 0, 0] } })],
    ['"my:fire" is not', 'entity', (json) => (entity(json).particle_effects = { 'my:fire': 'my:fire' })],
    ['"query.is_glad"', 'entity', (json) => (entity(json).scripts.scale = 'q.is_glad')],
  ])('has no entity when %s in the %s', (reason, kind, edit) => {
    const shown = edited(kind, edit);
    expect(reasonsIn(shown)).toEqual([expect.stringContaining(reason)]);
    expect([viewMesh('bedrock', shown), bedrockDrift(shown)]).toEqual([undefined, null]);
  });

  test.each([
    ['textures/entity/spark', true],
    ['textures/particle/spark', false],
  ])('finds a particle’s texture at %s: %s', (texture, isCarried) => {
    const description = { identifier: 'a:b', basic_render_parameters: { material: 'particles_alpha', texture } };
    const files = {
      [`${BUNDLE}particles/b.json`]: jsonBytes({ particle_effect: { description, components: {} } }),
      [`${BUNDLE}${texture}.png`]: pngOf(),
    };
    const [{ png }] = bundleEffects({ ...preview(LIFTED), files }).effects;
    expect([png !== undefined, reasonsIn({ files }).length]).toEqual([isCarried, isCarried ? 0 : 1]);
  });

  test('knows the queries that Mojang lists', () => {
    const listed = readdirSync(join(MOJANG, 'forms/molang')).flatMap((name) => /^query_(\w+)/.exec(name)?.[1] ?? []);
    expect(BEDROCK_QUERIES).toEqual(new Set(listed));
  });
});

describe('a bone that an animation hides', () => {
  function scales(animations, events, ticks) {
    const { playback } = watch('bedrock', modelOf({ animations }), inScenario(events));
    return ticks.map((tick) => (playback.seek(tick), playback.channelValue(1, 'scale', 1)));
  }

  test.each([0, 0.01])('by scale %s is hidden from the first frame, and through a fade to another', (scale) => {
    const animations = ['idle', 'open'].map((name) => holding(name, 'scale', [1, scale, 1]));
    expect(scales(animations, [play(4, 'open')], [0, 1, 2, 4, 5, 6])).toEqual(about(Array(6).fill(scale)));
  });

  test('still fades away from an animation that shows it', () => {
    const animations = [LIFTED.animations[0], holding('open', 'scale', [0, 0, 0])];
    expect(scales(animations, [play(4, 'open')], [0, 4, 5, 6])).toEqual(about([1, 1, 0.5, 0]));
  });
});
