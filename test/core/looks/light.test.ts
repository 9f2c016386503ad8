import { describe, expect, it } from 'vitest';
import { ASSETS, bundlePaths } from '#core/pack/layout';
import { viewMesh } from '#core/views/faces/view-mesh';
import { schemaFaults } from '#test/support/bedrock-schemas';
import { convert, jsonIn, problemsWith, read } from '#test/support/host';
import { cubeOf, groupOf, modelOf, textureOf } from '#test/support/models';
import { allFaces, colourAt, flipbookOf, paintedTexture } from '#test/support/painted';
import { WAYS } from '#test/support/served';

/** Four bands: solid, translucent, clear, and nearly solid. */
const bands = (fields) => paintedTexture((x) => [9, 8, 7, [255, 100, 0, 253][x >> 2]], fields);
const inBand = (band, fields = {}) =>
  cubeOf(`c${band}`, { faces: allFaces([4 * band, 0, 4 * band + 4, 4]), ...fields });

/** The different ways in which a view draws its faces. */
function drawings(view, shown) {
  const mesh = viewMesh(view, shown);
  const described = mesh.quads.map((quad) => {
    const parts = [shown.served.bones[quad.bone].name, colourAt(mesh, quad)[3], mesh.textures[quad.texture].alpha];
    return [...parts, quad.glow && `glow ${quad.glow}`, quad.unshaded && 'unshaded'].filter(Boolean).join(' ');
  });
  return [...new Set(described)];
}

describe.each(WAYS)('%s', (_, pack) => {
  it('only cubes with translucent texels blend on Bedrock', () => {
    const outliner = [groupOf('slime', ['c0', 'c1']), groupOf('slime_coat', ['c3'])];
    const shown = pack(modelOf({ textures: [bands()], elements: [inBand(0), inBand(1), inBand(3)], outliner }));
    expect(drawings('bedrock', shown)).toEqual(['slime 100 blended', 'slime 255 tested', 'slime_coat 253 tested']);
    expect(
      jsonIn(shown, bundlePaths('m').renderControllers).render_controllers['controller.render.fmm_m'].materials,
    ).toEqual([{ '*': 'Material.default' }, { slime: 'Material.blend' }]);
  });

  it('a cube with light emission glows on both editions, and its neighbour does not', () => {
    const elements = [cubeOf('eye', { light_emission: '15', shade: false }), cubeOf('face')];
    const shown = pack(modelOf({ format: 'java_block', elements }));
    expect(jsonIn(shown, `${ASSETS}models/m/body.json`).elements[0]).toMatchObject({
      light_emission: 15,
      shade: false,
      shade_direction_override: 'up',
    });
    expect(drawings('java', shown)).toEqual(['body 255 glow 1 unshaded', 'body 255']);
    expect(drawings('bedrock', shown)).toEqual(['body 255 tested glow 1', 'body 255 tested']);
    expect(viewMesh('bedrock', shown).quads).toHaveLength(12);
    expect(schemaFaults(shown.files)).toEqual([]);
  });

  it('an emissive texture is solid, and glows as far as its alpha is low', () => {
    const shown = pack(modelOf({ textures: [bands({ render_mode: 'emissive' })], elements: [inBand(0), inBand(1)] }));
    expect(drawings('java', shown)).toEqual(['body 255', 'body 155 glow 1 unshaded']);
    expect(drawings('bedrock', shown)).toEqual(['body 100 glow', 'body 255 tested']);
    expect(drawings('blockbench', shown)).toEqual(['body 255 glow', 'body 100 glow']);
  });
});

it('a hole in an emissive texture has no colour on Bedrock, where it would glow', () => {
  const mesh = viewMesh(
    'bedrock',
    WAYS[0][1](modelOf({ textures: [bands({ render_mode: 'emissive' })], elements: [inBand(2)] })),
  );
  expect(colourAt(mesh, mesh.quads[0])).toEqual([0, 0, 0, 0]);
});

it.each([
  ['4.0', {}, undefined],
  ['4.10', { mirror_uv: true }, undefined],
  ['4.10', {}, true],
])('with box UV, shade off is lighting only where it does not mean mirrored: %s %j', (version, fields, unshaded) => {
  const json = modelOf({ elements: [cubeOf('box', { shade: false, ...fields })] });
  expect(read({ ...json, meta: { format_version: version, box_uv: true } }).bones[1].cubes[0].unshaded).toBe(unshaded);
});

it.each([
  ['light emission', { elements: [cubeOf('a', { light_emission: 7 })] }, 'info', ['bedrock']],
  ['shade is off', { elements: [cubeOf('a', { shade: false })] }, 'info', ['bedrock']],
  ['interpolate', { textures: [flipbookOf(2, { frame_interpolate: true })] }, 'info', ['bedrock']],
  ['additive', { textures: [textureOf({ render_mode: 'additive' })] }, 'warning', ['java', 'bedrock']],
  ['20 frames a second', { textures: [flipbookOf(2, { fps: 30 })] }, 'warning', ['java', 'bedrock']],
])('reports what an edition cannot show: %s', (words, fields, severity, editions) => {
  expect(problemsWith('look-unsupported', convert(modelOf(fields)))).toMatchObject([
    { severity, editions, message: expect.stringContaining(words) },
  ]);
});

it('reports nothing of what both editions show, or of a texture that no face uses', () => {
  const textures = [bands({ render_mode: 'emissive' }), textureOf({ name: 'spare.png', render_mode: 'additive' })];
  expect(convert(modelOf({ textures, elements: [inBand(1, { light_emission: 15 })] })).problems).toEqual([]);
});
