import { describe, expect, it } from 'vitest';
import { ASSETS } from '#core/pack/layout';
import { convert, jsonIn, preview } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { cubeOf, facesOf, groupOf, modelOf, textureOf } from '#test/support/models';

const bodyOf = (elements, options) => jsonIn(convert(modelOf({ elements }), options), `${ASSETS}models/m/body.json`);
const small = (name, fields) => cubeOf(name, { from: [0, 0, 0], to: [10, 10, 10], ...fields });

describe('a bone', () => {
  it('is an item model about its centre, with a tinted definition', () => {
    const conversion = convert(modelOf({ elements: [small('box', { inflate: 5 })] }));
    expect(jsonIn(conversion, `${ASSETS}models/m/body.json`)).toMatchObject({
      textures: { 0: 'freeminecraftmodels:entity/m/skin', particle: 'freeminecraftmodels:entity/m/skin' },
      elements: [
        { from: [4, 4, 4], to: [12, 12, 12], faces: { north: { uv: [0, 0, 4, 6], texture: '#0', tintindex: 0 } } },
      ],
      display: { head: { translation: [0, -6.4, 0], scale: [4, 4, 4] } },
    });
    expect(jsonIn(conversion, `${ASSETS}items/m/body.json`).model).toEqual({
      type: 'minecraft:model',
      model: 'freeminecraftmodels:m/body',
      tints: [{ type: 'minecraft:custom_model_data', index: 0, default: 16777215 }],
    });
  });

  it.each([
    ['not exported', { export: false }],
    ['without a texture', { faces: facesOf(null) }],
  ])('leaves out a cube that is %s, and still counts it towards the centre', (_, fields) => {
    const { elements } = bodyOf([small('a'), small('b', { from: [10, 0, 0], to: [20, 10, 10], ...fields })]);
    expect(elements).toMatchObject([{ from: [4, 6, 6], to: [8, 10, 10] }]);
  });

  it('keeps the cubes that are in range when it is too large', () => {
    const far = (name, x) => small(name, { from: [x, 0, 0], to: [x + 10, 10, 10] });
    expect(bodyOf([far('left', -70), far('middle', 0), far('right', 70)]).elements).toMatchObject([
      { from: [6, 6, 6] },
    ]);
  });

  it('draws stretch without moving its centre', () => {
    expect(bodyOf([small('a', { stretch: [2, 1, 1] })]).elements[0]).toMatchObject({
      from: [4, 6, 6],
      to: [12, 10, 10],
    });
  });

  it('clamps UVs to the texture', () => {
    expect(bodyOf([small('a', { faces: { up: { uv: [-2, 20, 8, 4], texture: 0 } } })]).elements[0].faces.up.uv).toEqual(
      [0, 16, 8, 4],
    );
  });

  it('gets files only if it has cubes and can have a model', () => {
    const names = ['Left Arm', 'b_base', 'tag_name', 'hitbox'];
    const outliner = [
      groupOf(
        'empty',
        names.map((name) => groupOf(name, [name])),
      ),
    ];
    const { files } = convert(modelOf({ elements: names.map((name) => cubeOf(name)), outliner }));
    expect(Object.keys(files).filter((path) => path.includes('/items/'))).toEqual([
      `${ASSETS}items/m/left_arm.json`,
      `${ASSETS}items/m/b_base.json`,
    ]);
  });
});

describe('a cube’s rotation', () => {
  it.each([
    ['1.21.11', [10, 20, 30], { x: 10, y: 20, z: 30 }],
    ['1.21.11', [1e-14, 100, 0], { axis: 'y', angle: 100 }],
    ['1.21.6', [0, 100, 0], { axis: 'y', angle: 10 }],
    ['1.21.6', [90, 0, 30], { axis: 'z', angle: 30 }],
    ['1.21.4', [0, 0, 30], { axis: 'z', angle: 22.5 }],
  ])('on %s turns %j into %j', (minecraft, rotation, written) => {
    expect(bodyOf([small('a', { rotation })], { minecraft }).elements[0].rotation).toMatchObject(written);
  });

  it('stays in range on an old client when only its unturned corners would be', () => {
    const bar = cubeOf('bar', { from: [100, 0, 0], to: [104, 4, 4], origin: [0, 0, 0], rotation: [0, 67.5, 0] });
    const pivotNear = cubeOf('near', { from: [0, 0, 0], to: [1, 1, 1] });
    expect(mismatches(preview(modelOf({ elements: [bar, pivotNear] }), { minecraft: '1.21.4' }))).toEqual([]);
  });
});

it('describes a flipbook’s padded frames in full', () => {
  const texture = textureOf({
    width: 25,
    height: 24,
    uv_height: 8,
    frame_time: 2,
    frame_order_type: 'backwards',
    frame_interpolate: true,
  });
  expect(jsonIn(convert(modelOf({ textures: [texture] })), `${ASSETS}textures/entity/m/skin.png.mcmeta`)).toEqual({
    animation: { frametime: 2, width: 32, height: 16, frames: [2, 1, 0], interpolate: true },
  });
});
