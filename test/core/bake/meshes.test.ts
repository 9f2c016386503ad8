import { describe, expect, it } from 'vitest';
import { seededRandom } from '#core/base/math/random';
import { add, cross, distance, dot, length, scaled, subtract } from '#core/base/math/vector';
import { LIMITS } from '#core/files/limits';
import { isShownBone } from '#core/model/faces';
import { viewMesh } from '#core/views/faces/view-mesh';
import { createPlayback } from '#core/views/playback/create';
import { convert, preview, problemsWith } from '#test/support/host';
import { animationOf, groupOf, keyOf, modelOf, textureOf } from '#test/support/models';
import { posedCorners, texelAt, weightsAt } from '#test/support/texels';

const COMPACT = { bake: true, compact: true };
const EDITIONS = ['java', 'bedrock'];

/** A face is a list of corners, each x, y, z, u, v. */
function meshOf(faces, { texture = 0, ...fields } = {}) {
  const ids = faces.map((corners, face) => corners.map((_, corner) => `${face}.${corner}`));
  const part = (face, from, to) => ids[face].map((id, corner) => [id, faces[face][corner].slice(from, to)]);
  return {
    type: 'mesh',
    name: 'sail',
    uuid: 'sail',
    origin: [0, 0, 0],
    vertices: Object.fromEntries(faces.flatMap((_, face) => part(face, 0, 3))),
    faces: { ...faces.map((_, face) => ({ vertices: ids[face], uv: Object.fromEntries(part(face, 3)), texture })) },
    ...fields,
  };
}

const modelWith = (faces, fields, mesh) => modelOf({ elements: [meshOf(faces, mesh)], ...fields });
const corners = (text) => text.split(',').map((corner) => corner.trim().split(' ').map(Number));
const TRIANGLE = corners('0 0 0 0 0, 12 0 0 12 0, 3 9 9 3 12');
const square = (x, y, u = x, v = y) =>
  corners('0 0, 4 0, 4 4, 0 4').map(([across, up]) => [x + across, y + up, 0, u + across, v + up]);

const unit = (vector) => scaled(vector, 1 / length(vector));
const mix = (points, weights) => points.map((point, i) => scaled(point, weights[i])).reduce(add);
const cubesOf = ({ served }) => served.bones.flatMap(({ cubes }) => cubes);
const sheetsOf = ({ served }) => served.textures.filter(({ name }) => name.includes('_mesh'));

function posed(view, shown, request = { kind: 'rest' }, tick = 0) {
  const [mesh, playback] = [viewMesh(view, shown), createPlayback(view, shown, request)];
  playback.seek(tick);
  return mesh.quads.map((quad) => ({ mesh, quad, points: posedCorners(quad, playback.pose) }));
}

/** The texels that an edition shows at a point, to someone on the side that `towards` points to. */
const seenAt = (faces, point, towards) =>
  faces.flatMap(({ mesh, quad, points: [origin, right, , below] }) => {
    const [from, across, down] = [point, right, below].map((end) => subtract(end, origin));
    const normal = unit(cross(down, across));
    const [s, t] = [across, down].map((edge) => dot(from, edge) / dot(edge, edge));
    if (Math.abs(dot(from, normal)) > 0.1 || dot(normal, towards) < 0.99 || Math.min(s, t, 1 - s, 1 - t) < 0) return [];
    const texel = texelAt(mesh, quad, weightsAt(s, t));
    return texel[3] > 0 ? [texel] : [];
  });

/** Holds both editions against the triangles of the Blockbench view, at points well inside a texel. */
function expectSameColours(shown, request, tick) {
  const random = seededRandom(7);
  const editions = EDITIONS.map((view) => posed(view, shown, request, tick));
  let compared = 0;
  for (const { mesh, quad, points } of posed('blockbench', shown, request, tick)) {
    const front = unit(cross(subtract(points[2], points[0]), subtract(points[1], points[0])));
    for (let sample = 0; sample < 30; sample++) {
      const shares = [random() + 0.3, random() + 0.3, random() + 0.3, 0];
      const weights = shares.map((share) => share / (shares[0] + shares[1] + shares[2]));
      const uv = mix(
        quad.uvs.map(([u, v]) => [16 * u, 16 * v, 0.5]),
        weights,
      );
      if (uv.some((value) => Math.abs(value - Math.round(value)) < 0.25)) continue;
      for (const faces of editions) {
        for (const side of [1, -1])
          expect(seenAt(faces, mix(points, weights), scaled(front, side))).toContainEqual(texelAt(mesh, quad, weights));
      }
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(0);
}

describe('the Blockbench view', () => {
  const trianglesIn = (json) => posed('blockbench', preview(json)).map(({ points }) => points.slice(0, 3));

  it('turns a mesh about its origin, by Z first', () => {
    const mesh = { origin: [0, 5, 0], rotation: [90, 0, 90] };
    const [points] = trianglesIn(modelWith([TRIANGLE], {}, mesh));
    expect(Math.min(...points.map((point) => distance(point, [0, 5, 12])))).toBeCloseTo(0);
  });

  it.each(['0123', '0132', '0213', '0231', '0312', '0321'])('fills a quad that is stored as %s', (order) => {
    const triangles = trianglesIn(modelWith([[...order].map((index) => square(0, 0)[index])]));
    const areas = triangles.map(([a, b, c]) => cross(subtract(b, a), subtract(c, a))[2] / 2);
    expect(Math.abs(areas[0] + areas[1])).toBeCloseTo(16);
    expect(distance(mix(triangles.flat(), Array(6).fill(1 / 6)), [2, 2, 0])).toBeCloseTo(0);
  });

  it('draws no edge, no face without an area and no hidden mesh', () => {
    expect(trianglesIn(modelWith([TRIANGLE.slice(1), corners('0 0 0, 1 1 1, 2 2 2')]))).toEqual([]);
    expect(trianglesIn(modelWith([TRIANGLE], {}, { visibility: false }))).toEqual([]);
  });
});

describe('compacting', () => {
  it('keeps the outline and the colours of any triangle, on both editions and from both sides', () => {
    const random = seededRandom(18);
    for (let round = 0; round < 12; round++) {
      const triangle = corners('0 0, 11 0, 5 11').map((uv) =>
        [0, 0, 0, ...uv].map((least, i) => least + random() * (i < 3 ? 24 : 5)),
      );
      const shown = preview(modelWith([triangle]), COMPACT);
      expectSameColours(shown);
      const [a, b, c] = triangle;
      const front = unit(cross(subtract(b, a), subtract(c, a)));
      for (const faces of EDITIONS.map((view) => posed(view, shown))) {
        triangle.forEach((start, i) => {
          const end = triangle[(i + 1) % 3];
          const inwards = unit(cross(front, subtract(end, start)));
          for (let along = 0.3; along < 0.7; along += 0.013) {
            const at = (depth) => seenAt(faces, mix([start, end, inwards], [1 - along, along, depth]), front).length;
            expect([at(0.15), at(-0.25)]).toEqual([1, 0]);
          }
        });
      }
    }
  });

  it.each([
    ['a quad that is not flat', [corners('0 0 0 0 0, 8 0 0 8 0, 8 8 5 8 8, 0 8 0 0 8')], 2],
    ['a quad whose texture is not stretched evenly', [corners('0 0 0 0 0, 9 0 0 16 0, 7 8 0 16 16, 2 8 0 0 16')], 1],
    ['squares of one plane from all over the texture', [square(0, 0, 8, 3), square(4, 0), square(4, 4, 0, 9)], 1],
    ['squares of one plane that lie far apart', [square(0, 0), square(100, 100, 3.5, 2)], 2],
    [
      'a fan',
      corners('5 0 5 5, 5 5 0 6, 0 6 -4 1').map(([x, y, u, v]) =>
        corners(`0 0 0 8 8, ${x} ${y} 0 ${x + 8} ${y + 8}, ${u} ${v} 0 ${u + 8} ${v + 8}`),
      ),
      1,
    ],
    ['a triangle too long for one bone', [corners('0 0 0 0 0, 200 0 0 16 0, 0 20 9 0 16')], 2],
  ])('draws %s', (_, faces, cubes) => {
    const shown = preview(modelWith(faces), COMPACT);
    expectSameColours(shown);
    expect(cubesOf(shown)).toHaveLength(cubes);
    expect(sheetsOf(shown).filter(({ image }) => image.width % 16 || image.height % 16)).toEqual([]);
  });

  it('makes no texture for rectangles that the author’s can draw', () => {
    const shown = preview(modelWith([square(0, 0), square(4, 0)], {}, { rotation: [20, 30, 40] }), COMPACT);
    expectSameColours(shown);
    expect([cubesOf(shown).length, sheetsOf(shown).length]).toEqual([1, 0]);
  });

  it.each(['2.10', '2.16'])('keeps faces at any angle in one entity, which moves with its bone on %s', (release) => {
    const faces = [
      TRIANGLE,
      corners('0 0 0 0 0, 3 9 9 3 12, -7 2 5 9 9'),
      corners('1 0 0 0 0, 5 -9 2 3 12, 8 2 -5 9 9'),
    ];
    const outliner = [groupOf('body', ['sail'], { origin: [2, 3, 4], rotation: [0, 25, 0] })];
    const tracks = { body: [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [0, 40, 0])] };
    const json = modelWith(faces, { outliner, animations: [animationOf('idle', { tracks })] });
    const shown = preview(json, { ...COMPACT, server: { release } });
    expect(shown.served.bones.filter(isShownBone).map(({ name }) => name)).toEqual(['body']);
    expectSameColours(shown, { kind: 'animation', index: 0, looping: false }, 0);
    expect(problemsWith('bake-drift-remains', convert(json, { ...COMPACT, server: { release } }))).toEqual([]);
  });

  it.each([
    ['at the root', { outliner: ['sail'] }],
    ['that the outliner does not list', { outliner: [] }],
    [
      'of format 5',
      { version: '5.0', groups: [groupOf('body')], outliner: [{ uuid: 'group:body', children: ['sail'] }] },
    ],
  ])('draws a mesh %s', (_, fields) => expectSameColours(preview(modelWith([TRIANGLE], fields), COMPACT)));

  it.each([{ export: false }, { texture: false }, { texture: null }])('leaves out a mesh with %o', (mesh) => {
    expect(cubesOf(preview(modelWith([TRIANGLE], {}, mesh), COMPACT))).toEqual([]);
  });

  it('shows only the front of a one-sided texture', () => {
    const faces = [square(0, 0).slice(0, 3)];
    const drawn = posed(
      'java',
      preview(modelWith(faces, { textures: [textureOf({ render_sides: 'front' })] }), COMPACT),
    );
    expect([1, -1].map((side) => seenAt(drawn, [3, 1, 0], [0, 0, side]).length)).toEqual([1, 0]);
  });

  it('cuts out every frame of a flipbook, and a glow layer', () => {
    const textures = [textureOf({ height: 48, uv_height: 16, frame_time: 3 })];
    const [strip] = sheetsOf(preview(modelWith([TRIANGLE], { textures }), COMPACT));
    expect(strip.flipbook).toMatchObject({ frameCount: 3, frameTicks: 3 });
    const glowing = modelWith([TRIANGLE], { textures: [textureOf(), textureOf({ name: 'skin_e.png' })] });
    expect(cubesOf(preview(glowing, COMPACT)).map(({ lightEmission }) => lightEmission)).toEqual([undefined, 15]);
  });

  it('gives the same bytes each time, and again for its own result', () => {
    const baked = (model, file) => convert(model, { ...COMPACT, file }).serverFiles['m.fmmodel'];
    const first = baked(modelWith([TRIANGLE]));
    expect(first).toBeDefined();
    expect(baked(modelWith([TRIANGLE]))).toEqual(first);
    expect(baked(first, 'm.fmmodel')).toEqual(first);
  });

  it('ends the error that a mesh is otherwise, which points to it', () => {
    const json = modelWith([TRIANGLE]);
    expect(convert(json, COMPACT).problems).toEqual([]);
    expect(problemsWith('element-unsupported', convert(json, { bake: true }))).toMatchObject([
      { severity: 'error', fix: expect.stringContaining('compacting') },
    ]);
  });

  it.each([
    ['10,000 mesh faces', Array(LIMITS.meshFaces + 1).fill(TRIANGLE)],
    ['texels to draw its meshes', [corners('0 0 0 0 0, 9000 0 0 12 0, 0 9000 0 3 12')]],
  ])('refuses a model past the limit of %s', (limit, faces) => {
    expect(convert(modelWith(faces), COMPACT).problems).toMatchObject([
      { code: 'file-too-large', message: expect.stringContaining(limit) },
    ]);
  });
});
