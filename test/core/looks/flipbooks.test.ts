import { describe, expect, it } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { ASSETS } from '#core/pack/layout';
import { viewMesh } from '#core/views/faces/view-mesh';
import { schemaFaults } from '#test/support/bedrock-schemas';
import { convert, jsonIn, preview, problemsWith } from '#test/support/host';
import { cubeOf, facesOf, groupOf, modelOf, textureOf } from '#test/support/models';
import { colourAt, flipbookOf, paintedTexture } from '#test/support/painted';
import { WAYS } from '#test/support/served';

const VIEWS = ['blockbench', 'java', 'bedrock'];
const custom = (order) => ({ frame_order_type: 'custom', frame_order: order });

/** A bone for each texture. */
function modelWith(textures, fields = {}) {
  const names = textures.map((_, index) => `b${index}`);
  return modelOf({
    textures: textures.map((texture, index) => ({ ...texture, name: `${names[index]}.png` })),
    elements: names.map((name, index) => cubeOf(name, { faces: facesOf(index) })),
    outliner: names.map((name) => groupOf(name, [name])),
    ...fields,
  });
}

function framesIn(view, shown, ticks, bone = 1) {
  const mesh = viewMesh(view, shown);
  const quad = mesh.quads.find((each) => each.bone === bone);
  return Array.from({ length: ticks }, (_, tick) => colourAt(mesh, quad, tick)[0]).join('');
}

describe.each(WAYS)('%s', (_, pack) => {
  it.each([
    ['by fps', 'free', { fps: '5' }, '0000111122220'],
    ['at 7 fps without one', 'free', {}, '0001112220'],
    ['at 20 fps', 'free', { fps: 20 }, '0120'],
    ['at a pace between whole ticks', 'free', { fps: 15 }, '01120112'],
    ['by a frame_time that was set', 'free', { fps: 5, frame_time: 2 }, '0011220'],
    ['by frame_time alone in a Java block', 'java_block', { fps: 5 }, '0120'],
    ['with a frame’s own time', 'java_block', { frame_time: 2, ...custom('2:5 0, 1:1 9:4') }, '222220012'],
    ['with frames that are padded', 'free', { side: 20, fps: 10 }, '0011220'],
  ])('a flipbook plays %s in every view', (_, format, fields, frames) => {
    const shown = pack(modelWith([flipbookOf(3, fields)], { format }));
    expect(VIEWS.map((view) => framesIn(view, shown, frames.length))).toEqual([frames, frames, frames]);
  });

  it('a face that is clear in the first frame alone stays', () => {
    const late = paintedTexture((_, y) => (y < 16 ? [0, 0, 0, 0] : [1, 0, 0, 255]), {
      height: 32,
      uv_height: 16,
      fps: 20,
    });
    expect(VIEWS.map((view) => framesIn(view, pack(modelWith([late])), 2))).toEqual(['01', '01', '01']);
  });
});

it('several flipbooks in one atlas each keep their own pace on Bedrock', () => {
  const random = seededRandom(5);
  const upTo = (most) => 1 + Math.floor(random() * most);
  for (let round = 0; round < 6; round++) {
    const books = [0, 1, 2].map(() =>
      flipbookOf(1 + upTo(3), { frame_time: 1 + upTo(3), ...(upTo(2) > 1 && custom(`1:${upTo(4)} 0`)) }),
    );
    const shown = preview(modelWith([textureOf(), ...books]));
    for (const bone of [2, 3, 4])
      expect(framesIn('bedrock', shown, 50, bone)).toBe(framesIn('blockbench', shown, 50, bone));
    expect(schemaFaults(shown.files)).toEqual([]);
  }
});

it('a flipbook that would take Bedrock past the limit stands still there, and is named', () => {
  const json = modelWith([17, 19, 17].map((frames) => flipbookOf(frames, { fps: 20 })));
  expect([1, 2, 3].map((bone) => framesIn('bedrock', preview(json), 3, bone))).toEqual(['012', '000', '012']);
  expect(problemsWith('look-unsupported', convert(json))).toMatchObject([
    { severity: 'warning', editions: ['bedrock'], places: [{ texture: 'b1.png' }] },
  ]);
});

it('the server’s own pack ignores fps, which baking cures, and a frame’s own time, which it does not', () => {
  const left = (fields, bake) =>
    problemsWith('server-pack-differs', convert(modelWith([flipbookOf(2, fields)]), { bake }))
      .filter(({ baking, editions }) => baking !== 'solved' && editions[0] === 'java')
      .map(({ message }) => /ignores the fps|equally long/.exec(message)?.[0]);
  expect([left({ fps: 20 }, false), left({ fps: 5 }, false), left({ fps: 5 }, true)]).toEqual([
    [],
    ['ignores the fps'],
    [],
  ]);
  expect(left({ frame_time: 2, ...custom('0:9 1') }, true)).toEqual(['equally long']);
});

describe('the server’s false .mcmeta', () => {
  const tall = (name) => textureOf({ name, width: 32, height: 64, uv_width: 16, uv_height: 32 });
  const blanked = (shown) =>
    Object.keys(shown.files)
      .filter((path) => path.endsWith('.mcmeta') && !jsonIn(shown, path).animation)
      .map((path) => path.replace(`${ASSETS}textures/entity/m/`, '').replace('.png.mcmeta', ''));

  it.each([
    ['a high resolution', [tall('a.png')], ['a']],
    ['a low resolution', [textureOf({ name: 'a.png', uv_width: 32, uv_height: 32 })], ['a']],
    ['a texture that the server reads right', [textureOf()], []],
    ['another ending', [tall('a.tga')], ['a.tga', 'a']],
    ['a repeated name', [textureOf({ name: 'a.png' }), tall('A.png')], ['a1', 'a_1']],
    [
      'a flipbook that takes the name of our still',
      [flipbookOf(2, { name: 'a.gif' }), textureOf({ name: 'a.png' })],
      ['a'],
    ],
    ['a still that takes the name of our flipbook', [tall('a.tga'), flipbookOf(2, { name: 'a.png' })], ['a.tga']],
  ])('for %s', (_, textures, names) => {
    for (const [, pack] of WAYS.slice(0, 2)) expect(blanked(pack(modelOf({ textures })))).toEqual(names);
  });

  it('is a problem unless the image is square', () => {
    const count = (texture) => problemsWith('server-pack-differs', convert(modelOf({ textures: [texture] }))).length;
    const low = textureOf({ width: 32, height: 16, uv_width: 64, uv_height: 32 });
    expect([textureOf({ width: 32, uv_width: 16, uv_height: 16 }), tall('a.png'), low].map(count)).toEqual([0, 1, 1]);
  });
});
