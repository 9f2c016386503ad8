import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rotationOf } from '#core/base/math/affine';
import { bytesOf } from '#core/files/text';
import { boundsOf, restPose } from '#core/model/geometry';
import { bundlePaths } from '#core/pack/layout';
import { boneBounds } from '#core/views/faces/bounds';
import { figureMesh, figurePose } from '#core/views/faces/figure';
import { hitboxIn } from '#core/views/faces/hitbox';
import { seekStrip } from '#core/views/faces/strip';
import { viewMesh } from '#core/views/faces/view-mesh';
import { jsonIn, preview, read } from '#test/support/host';
import { cubeOf, facesOf, groupOf, modelOf, textureOf } from '#test/support/models';
import { about, watch } from '#test/support/playback';
import { showsSameFace } from '#test/support/texels';

const faceCounts = (shown) => ['blockbench', 'java', 'bedrock'].map((view) => viewMesh(view, shown)?.quads.length);
const meshBounds = ({ quads }, pose) => boundsOf(boneBounds(quads, pose));
const boundsIn = (view, shown) => meshBounds(viewMesh(view, shown), restPose(shown.served));

function expectSameFaces(shown) {
  const author = viewMesh('blockbench', shown);
  for (const view of ['java', 'bedrock']) {
    const mesh = viewMesh(view, shown);
    expect(mesh.quads).toHaveLength(6);
    expect(author.quads.filter((quad) => !showsSameFace(mesh, [author, quad]))).toEqual([]);
  }
}

describe('the three views', () => {
  const triple = (value) => fc.tuple(value, value, value);
  const quarterTurns = fc.constantFrom(0, 90, 180, 270);
  const turnedCube = (rotation, origin, faceTurn) => {
    const faces = Object.entries(facesOf()).map(([side, face]) => [side, { ...face, rotation: faceTurn }]);
    return modelOf({
      elements: [cubeOf('box', { rotation, origin, inflate: 0.25, faces: Object.fromEntries(faces) })],
    });
  };

  it('agree on every face of a cube that is turned about three axes', () => {
    const angles = triple(fc.integer({ min: -180, max: 180 }));
    fc.assert(
      fc.property(angles, triple(fc.integer({ min: -8, max: 8 })), quarterTurns, (...turns) =>
        expectSameFaces(preview(turnedCube(...turns))),
      ),
    );
  });

  it('agree for an old client, whose elements turn about one axis', () => {
    fc.assert(
      fc.property(quarterTurns, quarterTurns, fc.integer({ min: -8, max: 8 }), quarterTurns, (z, y, steps, faceTurn) =>
        expectSameFaces(preview(turnedCube([steps * 22.5, y, z], [1, 2, 3], faceTurn), { minecraft: '1.21.4' })),
      ),
    );
  });

  it.each([
    ['hidden', { visibility: false }, [0, 6, 6]],
    ['not exported', { export: false }, [6, 0, 0]],
    ['untextured', { faces: { north: { uv: [0, 0, 1, 1] } } }, [1, 0, 0]],
    ['inflated inside out', { inflate: -1.75 }, [6, 2, 2]],
    ['flat', { to: [3, 6, -2] }, [6, 2, 2]],
  ])('draw a cube that is %s as each program does', (_, fields, counts) => {
    expect(faceCounts(preview(modelOf({ elements: [cubeOf('box', fields)] })))).toEqual(counts);
  });

  it.each(['b_base', 'm_seat', 'tag_name'])('show the cubes of %s in Blockbench alone', (name) => {
    expect(faceCounts(preview(modelOf({ outliner: [groupOf(name, ['box'])] })))).toEqual([6, 0, 0]);
  });

  it('turn the groups of a Java block model on the two editions alone', () => {
    const json = modelOf({ format: 'java_block', outliner: [groupOf('body', ['box'], { rotation: [0, 40, 0] })] });
    expect(['blockbench', 'java', 'bedrock'].map((view) => watch(view, json, { kind: 'rest' }).matrix('body'))).toEqual(
      [0, 40, 40].map((y) => about(rotationOf([0, y, 0]))),
    );
  });

  it('have no Bedrock mesh for a model without a texture', () => {
    expect(faceCounts(preview(modelOf({ textures: [] })))).toEqual([6, 0, undefined]);
  });
});

describe('the editions draw the pack, not the source', () => {
  it('moves a Java face when its item model changes', () => {
    const shown = preview(modelOf());
    const path = 'assets/freeminecraftmodels/models/m/body.json';
    const json = jsonIn(shown, path);
    json.elements[0].to[1] += 4;
    shown.files[path] = bytesOf(JSON.stringify(json));
    expect(boundsIn('java', shown).to[1]).toBeCloseTo(16);
    expect(boundsIn('bedrock', shown).to[1]).toBeCloseTo(6);
  });

  it('draws nothing for a Bedrock bone that the geometry leaves out', () => {
    const shown = preview(modelOf());
    const path = bundlePaths('m').geometry;
    const json = jsonIn(shown, path);
    json['minecraft:geometry'][0].bones.pop();
    shown.files[path] = bytesOf(JSON.stringify(json));
    expect(faceCounts(shown)).toEqual([6, 6, 0]);
  });

  it('gives two Java bones of one name the later one’s cubes', () => {
    const elements = [cubeOf('small'), cubeOf('tall', { to: [3, 20, 1] })];
    const shown = preview(modelOf({ elements, outliner: [groupOf('Arm', ['small']), groupOf('arm', ['tall'])] }));
    expect(boundsIn('java', shown).from[1]).toBeCloseTo(3 - 10);
    expect(boundsIn('bedrock', shown).from[1]).toBeCloseTo(0);
  });
});

describe('a flipbook', () => {
  const flipbook = (fields) =>
    preview(modelOf({ textures: [textureOf({ width: 16, height: 24, uv_height: 8, frame_time: 2, ...fields })] }));
  const stripIn = (view, shown) => viewMesh(view, shown).textures[0].strip;

  it.each(['blockbench', 'java'])('plays in its own order in %s', (view) => {
    const strip = stripIn(view, flipbook({ frame_order_type: 'custom', frame_order: '2 0 1' }));
    expect(strip).toMatchObject({ columns: 1, rows: 3 });
    expect([0, 1.9, 2, 5, 6].map((tick) => seekStrip({}, strip, tick).frame)).toEqual([2, 2, 0, 1, 2]);
  });

  it('fades from its last frame into its first when it interpolates', () => {
    const strip = stripIn('java', flipbook({ frame_interpolate: true }));
    expect(seekStrip({}, strip, 5.5)).toEqual({ frame: 2, nextFrame: 0, mix: 0.5 });
  });
});

describe('the hitbox', () => {
  const elements = [cubeOf(), cubeOf('hit', { from: [2, 3, 0], to: [6, 13, 12] })];
  const model = read(modelOf({ elements, outliner: [groupOf('body', ['box']), groupOf('hitbox', ['hit'])] }));

  it.each([
    ['blockbench', [2, 3, 0], [6, 13, 12]],
    ['java', [-2, 0, -6], [2, 10, 6]],
    ['bedrock', [-6, 0, -6], [6, 10, 6]],
  ])('lies where %s has it', (view, from, to) => {
    expect(hitboxIn(view, model)).toEqual({ from, to });
  });
});

it('makes the figure as tall as a player is drawn, and lower when it sneaks', () => {
  expect(meshBounds(figureMesh(), figurePose())).toMatchObject({
    from: [-7.5, 0, expect.anything()],
    to: [7.5, 30, 3.75],
  });
  expect(meshBounds(figureMesh(), figurePose({ sneaking: true })).to[1]).toBeCloseTo(24.06);
});
