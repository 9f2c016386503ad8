import { describe, expect, it } from 'vitest';
import { convert, preview, problemsWith, read } from '#test/support/host';
import { cubeOf, facesOf, modelOf, textureOf } from '#test/support/models';

const firstCube = (json) => read(json).bones[1].cubes[0];
const withCube = (fields, options) => modelOf({ elements: [cubeOf('box', fields)], ...options });

describe('faces', () => {
  const uvs = (cube) => Object.fromEntries(Object.entries(cube.faces).map(([side, { uv }]) => [side, uv]));

  it('are unfolded from box UV in whole pixels', () => {
    expect(
      uvs(firstCube(withCube({ box_uv: true, uv_offset: [1, 2], from: [0, 0, 0], to: [4.9, 6, 3], inflate: 1 }))),
    ).toEqual({
      east: [1, 5, 4, 11],
      north: [4, 5, 8, 11],
      west: [8, 5, 11, 11],
      south: [11, 5, 15, 11],
      up: [8, 5, 4, 2],
      down: [12, 2, 8, 5],
    });
  });

  it('are unfolded from box UV where the file stores none', () => {
    expect(uvs(firstCube(withCube({ box_uv: true, faces: undefined })))).toEqual(
      uvs(firstCube(withCube({ box_uv: true }))),
    );
  });

  it('are mirrored by mirror_uv, and before 4.5 by shade', () => {
    const mirrored = uvs(firstCube(withCube({ box_uv: true, mirror_uv: true })));
    expect(mirrored).toMatchObject({ east: [10, 3, 7, 9], west: [3, 3, 0, 9], north: [7, 3, 3, 9] });
    const shaded = (version) =>
      uvs(
        firstCube(
          withCube({ shade: false }, { meta: { format_version: version, model_format: 'free', box_uv: true } }),
        ),
      );
    expect(shaded('4.0')).toEqual(mirrored);
    expect(shaded('4.10')).not.toEqual(mirrored);
  });

  it.each([
    [1, 1],
    ['second', 1],
    [false, undefined],
    [7, undefined],
    [undefined, undefined],
  ])('with the texture %j use index %j', (texture, index) => {
    const textures = [textureOf({ id: '1' }), textureOf({ uuid: 'second' })];
    expect(firstCube(withCube({ faces: { up: { uv: [0, 0, 1, 1], texture } } }, { textures })).faces.up.texture).toBe(
      index,
    );
  });

  it('count every place in the list of textures, even one that holds none', () => {
    const { bones, textures } = read(withCube({ faces: facesOf(1) }, { textures: [null, textureOf()] }));
    expect(textures[bones[1].cubes[0].faces.up.texture].name).toBe('skin.png');
  });

  it('all take the first texture in a single-texture format, unless removed', () => {
    const faces = { ...facesOf(1), up: { uv: [0, 0, 1, 1], texture: null }, down: { uv: [0, 0, 1, 1] } };
    const cube = firstCube(withCube({ faces }, { format: 'bedrock', textures: [textureOf(), textureOf()] }));
    expect(Object.values(cube.faces).map(({ texture }) => texture)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('textures', () => {
  const textureIn = (fields, options) => read(modelOf({ textures: [textureOf(fields)], ...options })).textures[0];

  it.each([
    ['free', 32],
    ['some_plugin', 32],
    ['bedrock', 16],
    ['java_block', 16],
  ])('in %s have a UV width of %d', (format, width) => {
    expect(textureIn({ width: 32 }, { format }).uvWidth).toBe(width);
  });

  it('tell a flipbook from a high resolution', () => {
    expect(textureIn({ width: 32, height: 64, uv_width: 16, uv_height: 32 }).flipbook).toBeUndefined();
    expect(
      textureIn({ height: 64, uv_height: 16, frame_time: 3, frame_order_type: 'back_and_forth' }).flipbook,
    ).toEqual({
      frameCount: 4,
      frameTicks: 3,
      order: [0, 1, 2, 3, 2, 1],
      interpolates: false,
    });
  });

  it('get whole rows for each frame', () => {
    expect(textureIn({ height: 40, uv_height: 16 })).toMatchObject({
      image: { height: 120 },
      flipbook: { frameCount: 3 },
    });
  });

  it('get names that are safe and never clash', () => {
    const names = ['Skin.png', 'skin.PNG', 'a b', 'a_b.png', '../../up.png', '..', ''];
    const { textures } = preview(modelOf({ textures: names.map((name) => textureOf({ name })) })).served;
    expect(textures.map(({ packName }) => packName)).toEqual([
      'skin',
      'skin1',
      'a_b',
      'a_b_2',
      '.._.._up',
      'texture',
      'texture_2',
    ]);
  });

  it.each([
    ['absent', undefined],
    ['not a PNG', 'data:image/jpeg;base64,/9j/4AAQ'],
    ['cut short', textureOf().source.slice(0, -60)],
  ])('whose image is %s cost only their own faces', (_, source) => {
    const conversion = convert(modelOf({ textures: [textureOf(), textureOf({ name: 'bad.png', source })] }));
    expect(problemsWith('texture-unreadable', conversion)).toMatchObject([{ places: [{ texture: 'bad.png' }] }]);
    expect(conversion.summary.hasBedrockEntity).toBe(true);
  });
});
