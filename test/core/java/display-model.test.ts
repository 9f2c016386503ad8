import { describe, expect, it } from 'vitest';
import { ASSETS } from '#core/pack/layout';
import { convert, jsonIn, problemsWith } from '#test/support/host';
import { modelOf, textureOf } from '#test/support/models';

describe('a display model', () => {
  const element = (fields) => ({
    from: [0, 0, 0],
    to: [1, 9, 1],
    faces: { up: { uv: [0, 0, 1, 1], texture: '#0' } },
    ...fields,
  });
  const withDisplay = (display, options) => {
    const textures = [textureOf(), textureOf({ name: 'gem.png' })];
    return convert(modelOf({ textures }), { files: { 'M.JSON': display }, ...options });
  };
  const written = (conversion) => jsonIn(conversion, `${ASSETS}models/display/m.json`);

  it('points its textures at the model’s, by key', () => {
    const conversion = withDisplay({ textures: { 1: 'x', 5: 'y', particle: '#1', stone: 'minecraft:block/stone' } });
    const own = (name) => `freeminecraftmodels:entity/m/${name}`;
    expect(written(conversion).textures).toEqual({
      1: own('gem'),
      5: own('skin'),
      particle: own('skin'),
      stone: 'minecraft:block/stone',
    });
    expect(conversion.summary).toMatchObject({ hasDisplayModel: true, atlasTextures: [own('skin'), own('gem')] });
  });

  it('puts a texture of the model’s that it names in full into the atlas', () => {
    const gem = 'freeminecraftmodels:entity/m/gem';
    expect(withDisplay({ textures: { 0: gem } }).summary.atlasTextures).toContain(gem);
  });

  it('is written the same from comments and numbers as strings', () => {
    const clean = { textures: { 0: 'skin' }, elements: [element()] };
    const loose = `\uFEFF// mine\r\n${JSON.stringify(clean, (_, value) => (typeof value === 'number' ? `${value}` : value))}`;
    expect(written(withDisplay(loose))).toEqual(written(withDisplay(clean)));
  });

  it('is written the same from capitals, spaces round its words, and flags as strings', () => {
    const spelled = (word) => ({
      gui_light: word('front'),
      textures: { 0: 'skin' },
      elements: [
        element({
          name: 'Blade',
          rotation: { axis: word('y'), angle: 45, rescale: word(true) },
          faces: { [word('up')]: { texture: '#0' } },
        }),
      ],
    });
    const loose = withDisplay(spelled((word) => ` ${word} `.toUpperCase()));
    expect(loose.problems).toEqual([]);
    expect(written(loose).elements).toEqual(spelled((word) => word).elements);
    expect(written(loose).gui_light).toBe('front');
  });

  it.each([
    ['a cube’s corner is not three numbers', { elements: [element({ to: [1, 'n/a', 1] })] }],
    ['"top" is not a side', { elements: [element({ faces: { top: { texture: '#0' } } })] }],
    ['"w" is not an axis', { elements: [element({ rotation: { axis: 'w', angle: 45 } })] }],
    ['a UV is not four numbers', { elements: [element({ faces: { up: { uv: [0, 0, 1], texture: '#0' } } })] }],
    ['a UV leaves 0…16', { elements: [element({ faces: { up: { uv: [0, 0, 1, 17], texture: '#0' } } })] }],
    ['a face names no texture', { elements: [element({ faces: { up: {} } })] }],
    ['a face has no texture beside item textures', { textures: { 1: 'minecraft:item/stick' }, elements: [element()] }],
    ['"front." is not "front" or "side"', { gui_light: 'front.' }],
  ])('is refused because %s', (reason, display) => {
    expect(withDisplay(display).problems).toMatchObject([
      { code: 'display-model-invalid', places: [{ detail: expect.stringContaining(reason) }] },
    ]);
  });

  it('is not an effect of the same name', () => {
    const conversion = withDisplay({ particle_effect: {} });
    expect([conversion.problems, conversion.summary.hasDisplayModel]).toEqual([[], false]);
  });

  it.each([
    ['broken', '{\n"elements": [}', { line: 2 }, false],
    ['out of range', { elements: [element({ to: [1, 33, 1] })] }, { path: 'elements[0].to' }, false],
    ['of two atlases', { textures: { 0: 'skin', 1: 'minecraft:item/stick' } }, { path: 'textures' }, true],
    [
      'turned too freely',
      { textures: { 0: 'skin' }, elements: [element({ rotation: { axis: 'y', angle: 10 } })] },
      { path: 'elements[0].rotation' },
      true,
    ],
  ])('that is %s is an error, and ships only if some client loads it', (_, display, place, ships) => {
    const conversion = withDisplay(display, { minecraft: '1.21.4' });
    expect(problemsWith('display-model-invalid', conversion)).toMatchObject([{ file: 'M.JSON', places: [place] }]);
    expect(written(conversion) !== undefined).toBe(ships);
  });
});
