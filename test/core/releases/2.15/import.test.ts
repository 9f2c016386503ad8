import { describe, expect, it } from 'vitest';
import { ROOT_BONE } from '#core/model/names';
import { ASSETS, bundlePaths } from '#core/pack/layout';
import { codesForConsoleText } from '#core/problems/console';
import { convert, jsonIn, preview, problemsWith } from '#test/support/host';
import { animationOf, cubeOf, groupOf, modelOf, pngOf } from '#test/support/models';

const on = (release, { server, ...options } = {}) => ({ ...options, server: { release, ...server } });
const withGroups = (...names) =>
  modelOf({ outliner: [groupOf('body', ['box', ...names.map((name, i) => groupOf(name, [], { uuid: `g${i}` }))])] });
const clashes = (json, options) => problemsWith('bone-name-clash', convert(json, on('2.15', options)));

describe('bones with one cleaned name', () => {
  it.each([[['Arm', 'arm']], [['hitbox', 'hitbox']], [['tag_name', 'tag_name']], [[ROOT_BONE]]])(
    '%j lose the whole model, and baking parts them',
    (names) => {
      const json = withGroups(...names);
      const [clash] = clashes(json);
      expect(clash).toMatchObject({ editions: ['java', 'bedrock'], message: expect.stringContaining('whole model') });
      expect(codesForConsoleText(clash.serverLog)).toContain('bone-name-clash');
      const baked = preview(json, on('2.15', { bake: true })).served.bones.map(({ name }) => name.toLowerCase());
      expect(baked).toEqual([...new Set(baked)]);
    },
  );

  it('include a name tag’s anchor, and not a top-level hitbox', () => {
    expect(clashes(withGroups('tag_name', 'fmm_nametag_bone_tag_name'))).toMatchObject([{ baking: undefined }]);
    const json = withGroups('hitbox', 'tag_name');
    expect(clashes({ ...json, outliner: [...json.outliner, groupOf('hitbox', [])] })).toEqual([]);
  });
});

describe('the pack', () => {
  const tip = { type: 'locator', name: 'tip', uuid: 'tip', position: [0, 8, 0] };
  const key = { channel: 'particle', time: 0, data_points: [{ effect: 'spark', locator: 'tip' }] };
  const wand = modelOf({
    elements: [cubeOf(), tip],
    animations: [animationOf('held', { tracks: { effects: [key] } })],
  });
  const description = { identifier: 'a:spark', basic_render_parameters: { texture: 'spark' } };
  const files = {
    'm.json': { parent: 'item/generated', textures: { layer0: 'minecraft:item/stick' } },
    'spark.particle.json': { format_version: '1.10.0', particle_effect: { description, components: {} } },
    'spark.png': pngOf(),
  };
  const packed = (release, path, options) => jsonIn(convert(wand, on(release, { files, ...options })), path);

  it('names the item that a display model is put on, if the game has it', () => {
    const bases = (release, material, companions = files) =>
      packed(release, `${ASSETS}rspm_item_bases/display/m.json`, {
        files: { ...companions, 'm.yml': `material: ${material}` },
      });
    expect(bases('2.15', 'Blaze_Rod')).toEqual({ base_items: ['minecraft:blaze_rod'] });
    expect([bases('2.10', 'STICK'), bases('2.15', 'STIK'), bases('2.15', 'STICK', {})]).toEqual(
      Array(3).fill(undefined),
    );
  });

  it('has held effects for a display model that is no item', () => {
    const path = `${ASSETS}rspm_item_particles/display/m.json`;
    expect([packed('2.10', path), packed('2.15', path)?.locators]).toEqual([undefined, { tip: [8, 8, 8] }]);
  });

  it('has no locators while particle effects are off', () => {
    const hasLocators = (release, particleEffectsEnabled) =>
      JSON.stringify(packed(release, bundlePaths('m').geometry, { server: { particleEffectsEnabled } })).includes(
        '"tip"',
      );
    expect([hasLocators('2.10', false), hasLocators('2.15', true), hasLocators('2.15', false)]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

it('IK finds a locator outside every group, and then no path to it', () => {
  const goal = { type: 'null_object', name: 'goal', uuid: 'goal', ik_source: 'group:body', ik_target: 'end' };
  const json = modelOf({
    elements: [cubeOf(), goal, { type: 'locator', name: 'end', uuid: 'end' }],
    outliner: [groupOf('body', ['box', 'goal']), 'end'],
  });
  const logOn = (release) => problemsWith('ik-unresolved', convert(json, on(release)))[0].serverLog;
  expect(['2.10', '2.15'].map(logOn)).toEqual([
    expect.stringContaining('find target'),
    expect.stringContaining('find path'),
  ]);
});

it('a delay that is filled in is noted', () => {
  const json = modelOf({ animations: [animationOf('idle', { start_delay: ' ', loop_delay: '0.5' })] });
  const noted = (release) => problemsWith('animation-delay-ignored', convert(json, on(release)));
  expect([noted('2.10'), noted('2.15')]).toMatchObject([[], [{ places: [{ detail: 'loop_delay' }] }]]);
});

it('a file that is not plain JSON has a console line of its own', () => {
  const logOn = (release) => convert(`// A fox\n${JSON.stringify(modelOf())}`, on(release)).problems[0].serverLog;
  expect(['2.10', '2.15'].map(logOn)).toEqual([
    expect.stringContaining('Failed to parse model m.bbmodel'),
    expect.stringContaining('Failed to read model file'),
  ]);
});
