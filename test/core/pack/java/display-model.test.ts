import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { SIDES } from '#core/model/model';
import { ASSETS } from '#core/pack/layout';
import { optimize } from '#core/project/optimize/optimize';
import { displayMesh } from '#core/views/faces/java';
import { nodeCodecs } from '#electron/workspace/codecs';
import { convert, jsonIn, problemsWith } from '#test/support/host';
import { modelOf, textureOf } from '#test/support/models';
import { paintedTexture } from '#test/support/painted';

describe('a display model', () => {
  const element = (fields) => ({
    from: [0, 0, 0],
    to: [1, 9, 1],
    faces: { up: { uv: [0, 0, 1, 1], texture: '#0' } },
    ...fields,
  });
  const withDisplay = (display, options) => {
    const textures = [textureOf(), textureOf({ name: 'gem.png' })];
    const json = typeof display === 'string' ? display : { textures: { 0: 'skin' }, ...display };
    return convert(modelOf({ textures }), { files: { 'M.JSON': json }, ...options });
  };
  const written = (conversion) => jsonIn(conversion, `${ASSETS}models/display/m.json`);

  it('is in error if it needs an unreadable texture that no cube uses', () => {
    const textures = [textureOf(), { name: 'gem.png', source: '' }];
    const severities = (id, sprite) => {
      const files = { 'm.json': { textures: { 0: 'skin', [id]: sprite }, elements: [element()] } };
      return problemsWith('texture-unreadable', convert(modelOf({ textures }), { files })).map((one) => one.severity);
    };
    expect([severities(0, 'skin'), severities(1, 'gem')]).toEqual([['info'], ['info', 'error']]);
  });

  const own = (name) => `freeminecraftmodels:entity/m/${name}`;
  const withIds = (ids, display, options) => {
    const textures = ['skin', 'gem'].map((name, i) => textureOf({ name: `${name}.png`, id: ids[i] }));
    return convert(modelOf({ textures }), { files: { 'm.json': display }, ...options });
  };

  it.each([
    ['id, not position', ['1', '2'], { 1: 'x', 2: 'y' }, [own('skin'), own('gem')]],
    ['an id that is text', ['blade', 'hilt'], { hilt: 'x', particle: 'x' }, [own('gem'), own('gem')]],
    ['name, where ids repeat', ['0', '0'], { 0: 'gem' }, [own('gem')]],
    ['name, where no id fits', ['0', '1'], { 7: 'item/Gem', 8: 'other' }, [own('gem'), own('skin')]],
    ['reference', ['0', '1'], { 1: 'gem', particle: '#1' }, [own('gem'), '#1']],
    [
      'the game’s folders',
      ['0', '1'],
      { 0: 'Block/Stone', 2: 'skin', 3: 'block/ice' },
      ['block/stone', own('skin'), 'block/ice'],
    ],
    ['namespace', ['0', '1'], { 0: 'minecraft:block/stone' }, ['minecraft:block/stone']],
  ])('finds its textures by %s, plain or baked', (_, ids, textures, wanted) => {
    for (const bake of [false, true]) {
      const conversion = withIds(ids, { textures }, { bake });
      const problems = conversion.problems.filter(({ fault }) => fault !== 'display-textures');
      expect([Object.values(written(conversion).textures), problems]).toEqual([wanted, []]);
    }
  });

  it.each([
    ['ids that are positions', ['0', '1'], { 0: 'skin', 1: 'gem', particle: 'gem' }, []],
    ['ids that are not', ['1', '0'], { 0: 'gem', 1: 'skin' }, ['textures.0', 'textures.1']],
    ['a reference', ['0', '1'], { 0: '#1', 1: 'gem' }, ['textures.0']],
    ['the game’s texture', ['0', '5'], { 0: 'skin', 1: 'block/ice' }, ['textures.1']],
    ['the same with a namespace', ['0', '5'], { 0: 'skin', 1: 'minecraft:block/ice' }, []],
    ['an entry that no face uses', ['0', '1'], { 0: 'skin', 1: 'gem', 2: 'block/ice' }, []],
  ])('says where the server’s own pack takes another texture, given %s', (_, ids, textures, paths) => {
    const elements = [element({ faces: { up: { texture: '#0' }, down: { texture: '#1' } } })];
    for (const [options, severity] of [
      [{}, 'warning'],
      [{ bake: true }, 'warning'],
      [{ server: { pack: 'diptych' } }, 'info'],
    ]) {
      const found = problemsWith('server-pack-differs', withIds(ids, { textures, elements }, options));
      const expected = { file: 'm.json', severity, places: paths.map((path) => ({ path })) };
      expect(found).toMatchObject(paths.length > 0 ? [expected] : []);
      expect(found[0]?.baking).toBeUndefined();
    }
  });

  it('glows where an emissive texture does, or says that it cannot', () => {
    const ember = paintedTexture((x) => [9, 8, 7, x < 8 ? 255 : 100], { render_mode: 'emissive' });
    const showing = (display) =>
      convert(modelOf({ textures: [ember] }), { files: { 'm.json': { textures: { 0: 'skin' }, ...display } } });
    const [dull, bright] = [0, 8].map((u) => ({ uv: [u, 0, u + 8, 8], texture: '#0' }));
    const elements = [element({ faces: { up: dull } }), element({ faces: { up: dull, down: bright } })];
    const conversion = showing({ elements });
    expect(written(conversion).textures).toEqual({ 0: own('skin'), skin_glow: own('skin_glow') });
    expect(written(conversion).elements).toEqual([
      ...elements,
      element({
        light_emission: 15,
        shade: false,
        shade_direction_override: 'up',
        faces: { down: { ...bright, texture: '#skin_glow' } },
      }),
    ]);
    expect([conversion.problems, conversion.summary.atlasTextures]).toEqual([[], [own('skin'), own('skin_glow')]]);
    expect(showing({ parent: 'item/handheld' }).problems).toMatchObject([{ file: 'm.json', fault: 'item-glow' }]);
  });

  it('says when it takes what may be the game’s texture for the model’s', () => {
    const conversion = withDisplay({ textures: { 1: 'item/old', particle: 'item/old' } });
    expect(written(conversion).textures).toEqual({ 1: own('gem'), particle: own('gem') });
    expect(conversion.problems).toMatchObject([{ code: 'display-texture-assumed', places: [{ path: 'textures.1' }] }]);
  });

  it('keeps a texture’s options, which clients read from 26.1', () => {
    const display = { textures: { 0: { sprite: 'gem', force_translucent: true } }, elements: [element()] };
    const [older, newer] = ['1.21.11', '26.1'].map((minecraft) => withIds(['5', '0'], display, { minecraft }));
    expect(written(newer).textures).toEqual({ 0: { sprite: own('gem'), force_translucent: true } });
    expect([newer.problems, newer.summary.atlasTextures]).toEqual([[], [own('skin'), own('gem')]]);
    expect(older.problems).toMatchObject([{ code: 'display-model-invalid', places: [{ path: 'textures.0' }] }]);
  });

  it('leaves out nulls, faces without a texture and cubes without faces, and warns of the faces', () => {
    const missing = { texture: '#missing' };
    const conversion = withDisplay({
      gui_light: null,
      elements: [
        element({ faces: { up: missing } }),
        element({ faces: {} }),
        element({ shade: null, faces: { ...element().faces, down: missing } }),
      ],
    });
    expect(written(conversion)).toEqual({ textures: { 0: own('skin') }, elements: [element()] });
    const places = [{ path: 'elements[0].faces.up.texture' }, { path: 'elements[2].faces.down.texture' }];
    expect(conversion.problems).toMatchObject([{ code: 'display-model-invalid', severity: 'warning', places }]);
  });

  it('spells "shade": false both ways, unless it has an override', () => {
    const elements = [
      element({ shade: false }),
      element({ shade: false, shade_direction_override: 'north' }),
      element(),
    ];
    const overrides = written(withDisplay({ elements })).elements.map((one) => one.shade_direction_override);
    expect(overrides).toEqual(['up', 'north', undefined]);
  });

  it('has one turn in the new syntax rewritten for older clients only', () => {
    const rotation = { x: 0, y: 22.5, z: 0, origin: [8, 8, 8], rescale: true };
    const turnFor = (minecraft) =>
      written(withDisplay({ elements: [element({ rotation })] }, { minecraft })).elements[0].rotation;
    expect(turnFor('1.21.10')).toEqual({ axis: 'y', angle: 22.5, origin: [8, 8, 8], rescale: true });
    expect(turnFor('1.21.11')).toEqual(rotation);
  });

  it('shows older clients the same corners and texels after a turn past 45°', () => {
    const faces = Object.fromEntries(
      SIDES.map((side, i) => [side, { texture: '#0', uv: i % 2 ? [i, 1, 9, 7] : undefined }]),
    );
    const drawn = (rotation, minecraft) => {
      const conversion = withDisplay({ elements: [element({ to: [2, 9, 4], faces, rotation })] }, { minecraft });
      expect(conversion.problems).toEqual([]);
      const points = displayMesh(conversion.files, 'm').quads.flatMap(({ corners, uvs }) =>
        corners.map((corner, i) => [...corner, ...uvs[i]]),
      );
      expect(points).toHaveLength(24);
      return points;
    };
    fc.assert(
      fc.property(fc.constantFrom('x', 'y', 'z'), fc.integer({ min: -8, max: 8 }), (axis, steps) => {
        const rotation = { x: 0, y: 0, z: 0, [axis]: steps * 22.5, origin: [3, 8, 5] };
        const older = drawn(rotation, '1.21.4');
        for (const point of drawn(rotation, '1.21.11')) {
          expect(older.some((other) => other.every((value, i) => Math.abs(value - point[i]) < 1e-3))).toBe(true);
        }
      }),
      { numRuns: 25 },
    );
  });

  it('has its UVs follow a padded texture, also those that it leaves to the game', () => {
    const faces = {
      up: { uv: [0, 0, 16, 8], texture: '#all' },
      north: { texture: '#0' },
      down: { uv: [0, 0, 16, 16], texture: '#1' },
    };
    const textures = { 0: 'skin', 1: 'block/stone', all: '#0' };
    const display = { textures, elements: [element({ to: [16, 16, 16], faces })] };
    const conversion = convert(modelOf({ textures: [textureOf({ width: 24, height: 8 })] }), {
      files: { 'm.json': display },
    });
    expect(Object.values(written(conversion).elements[0].faces).map(({ uv }) => uv)).toEqual([
      [0, 0, 12, 4],
      [0, 0, 12, 8],
      [0, 0, 16, 16],
    ]);
  });

  it('gets a stretched texture in place of a padded one, if its UVs are its parent’s', () => {
    const files = { 'm.json': { parent: 'item/generated', textures: { layer0: 'skin' } } };
    const conversion = optimize(convert(modelOf({ textures: [textureOf({ width: 24 })] }), { files }), nodeCodecs);
    expect(written(conversion).textures).toEqual({ layer0: own('skin_item') });
    expect(conversion.summary.atlasTextures).toContain(own('skin_item'));
    const { width, height, data } = PNG.sync.read(
      Buffer.from(conversion.files[`${ASSETS}textures/entity/m/skin_item.png`]),
    );
    expect([width, height, ...data.subarray(-4, -2)]).toEqual([48, 48, 23, 23]);
  });

  it('keeps, when optimized, a texture that only its object form names', () => {
    const conversion = withDisplay({ textures: { 1: { sprite: 'gem' } } }, { minecraft: '26.1' });
    expect(optimize(conversion, nodeCodecs).files[`${ASSETS}textures/entity/m/gem.png`]).toBeDefined();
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
          rotation: { origin: [8, 8, 8], axis: word('y'), angle: 45, rescale: word(true) },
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
    ['"w" is not an axis', { elements: [element({ rotation: { origin: [8, 8, 8], axis: 'w', angle: 45 } })] }],
    ['a UV is not four numbers', { elements: [element({ faces: { up: { uv: [0, 0, 1], texture: '#0' } } })] }],
    ['a UV leaves 0…16', { elements: [element({ faces: { up: { uv: [0, 0, 1, 17], texture: '#0' } } })] }],
    ['a face names no texture', { elements: [element({ faces: { up: {} } })] }],
    ['it mixes item textures', { textures: { 0: 'skin', 5: 'item/stick' }, elements: [element()] }],
    ['origin is not three numbers', { elements: [element({ rotation: { axis: 'y', angle: 45 } })] }],
    ['origin is not three numbers', { elements: [element({ rotation: { y: 45, origin: [8, null, 8] } })] }],
    ['angle is not a number', { elements: [element({ rotation: { axis: 'y', origin: [8, 8, 8] } })] }],
    ['a display rotation is not three numbers', { display: { gui: { rotation: [0, 45] } } }],
    ['a display scale is not three numbers', { display: { head: { scale: 'big' } } }],
    ['its display settings are not listed', { display: [] }],
    ['its cubes are not a list', { elements: {} }],
    ['"my pack:gem" is not an id', { textures: { 0: 'my pack:gem' } }],
    ['"item/hand held" is not an id', { parent: 'item/hand held' }],
    ['not turned by quarters', { elements: [element({ faces: { up: { texture: '#0', rotation: 45 } } })] }],
    ['"light_emission" is not from 0 to 15', { elements: [element({ light_emission: 16 })] }],
    ['"front." is not "front" or "side"', { gui_light: 'front.' }],
  ])('is refused because %s', (reason, display) => {
    expect(withDisplay(display).problems).toMatchObject([
      { code: 'display-model-invalid', places: [{ detail: expect.stringContaining(reason) }] },
    ]);
  });

  it('never stops the conversion, whatever its fields hold', () => {
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 2 }), (value) => {
        const elements = [
          value,
          element({ rotation: value }),
          element({ faces: value }),
          element({ faces: { up: value } }),
        ];
        const display = { textures: { 0: 'skin', 1: value }, elements, display: { gui: value }, parent: value };
        expect(withDisplay(display, { minecraft: '1.21.4' }).summary).toBeDefined();
      }),
      { numRuns: 40 },
    );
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
      'wrong after an empty cube',
      { elements: [element({ faces: {} }), element({ to: 1 })] },
      { path: 'elements[1].to' },
      false,
    ],
    [
      'turned too freely',
      { textures: { 0: 'skin' }, elements: [element({ rotation: { origin: [8, 8, 8], axis: 'y', angle: 10 } })] },
      { path: 'elements[0].rotation' },
      true,
    ],
  ])('that is %s is an error, and ships only if some client loads it', (_, display, place, ships) => {
    const conversion = withDisplay(display, { minecraft: '1.21.4' });
    expect(problemsWith('display-model-invalid', conversion)).toMatchObject([{ file: 'M.JSON', places: [place] }]);
    expect(written(conversion) !== undefined).toBe(ships);
  });
});
