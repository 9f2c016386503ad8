import { BlockModel } from 'deepslate';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { transformPoint } from '#core/base/math/affine';
import { add } from '#core/base/math/vector';
import { asAuthored } from '#core/model/as-authored';
import { restPose } from '#core/model/geometry';
import { itemCubes } from '#core/pack/java/item-cubes';
import { blockbenchMesh } from '#core/views/faces/blockbench';
import { displayMesh } from '#core/views/faces/java';
import { displayOf, PLAIN_GRIP, thirdPersonItem } from '#core/views/particles/hand';
import { corpusModels, describeWithCorpus, expected } from '#test/support/corpus';
import { fixed, problemsIn } from '#test/support/fixes';
import { convert, jsonIn, preview, read } from '#test/support/host';
import { animationOf, cubeOf, facesOf, groupOf, keyOf, modelOf, textureOf } from '#test/support/models';
import { near, showsSameFace } from '#test/support/texels';

const [MISSING, PLAIN, STALE] = ['held-display-missing', 'item-looks-plain', 'display-model-stale'];
const YML = { 'm.yml': 'material: STICK' };
const display = { thirdperson_righthand: { rotation: [10, 20, 30], translation: [1, 2, 3], scale: [0.5, 0.5, 0.5] } };
const itemOf = (fields) => modelOf({ display, ...fields });
const projectOf = (model, files) => ({ 'm.bbmodel': model, ...YML, ...files });
const ofItem = ({ code }) => code === MISSING || code === PLAIN || code.startsWith('display-');
const judged = (model, files) => problemsIn(projectOf(model, files)).filter(ofItem);

function written(model, choice, code = MISSING) {
  const { after, left, plan } = fixed(projectOf(model), { code, choice });
  expect(left).toEqual([]);
  const text = after['m.json'];
  return { text, json: JSON.parse(text), notes: plan.files[0].changes.map(({ what }) => what).join('\n') };
}

const placed = (mesh, place) => ({
  ...mesh,
  quads: mesh.quads.map((quad) => ({ ...quad, bone: 0, corners: quad.corners.map((at) => place(at, quad.bone)) })),
});

/** What the author saw, in an item's pixels. */
function authored(model) {
  const source = asAuthored(read(model));
  const [pose, shift] = [restPose(source), source.format === 'java_block' ? [0, 0, 0] : [8, 0, 8]];
  return placed(blockbenchMesh(source), (corner, bone) => add(transformPoint(pose[bone], corner), shift));
}

function expectSameFaces(mesh, wanted) {
  expect(mesh.quads.length).toBe(wanted.quads.length);
  expect(wanted.quads.filter((quad) => !showsSameFace(mesh, [wanted, quad]))).toEqual([]);
}

/** The file as a reader that is not ours takes it. It knows turns about one axis only. */
const deepslateVertices = (json) =>
  BlockModel.fromJson(json)
    .getMesh({ getTextureUV: () => [0, 0, 1, 1] }, {})
    .quads.flatMap((quad) => quad.vertices())
    .map(({ pos, texture }) => ({ at: [pos.x, pos.y, pos.z], uv: texture }));

const turned = (group, own, fields, format = 'free') =>
  itemOf({
    format,
    elements: [cubeOf('box', { rotation: own, origin: [1, 2, 0], ...fields })],
    outliner: [groupOf('arm', [groupOf('hand', ['box'], { origin: [0, 3, 1], rotation: group })])],
  });

describe('a written display model', () => {
  const angle = fc.oneof(fc.constantFrom(0, 0, 22.5, -45, 90, 135, 180), fc.integer({ min: -180, max: 180 }));
  const angles = fc.tuple(angle, angle, angle);
  const quarter = fc.constantFrom(0, 90, 180, 270);
  const looks = fc.record({
    inflate: fc.constantFrom(0, 0.5, -0.25),
    stretch: fc.constantFrom([1, 1, 1], [1, 1.5, 0.5]),
    faces: quarter.map((rotation) => ({ ...facesOf(), north: { uv: [9, 2, 1, 7], texture: 0, rotation } })),
  });

  it('shows every face where Blockbench does, with the same texels', () => {
    const format = fc.constantFrom('free', 'bedrock', 'java_block');
    fc.assert(
      fc.property(angles, angles, looks, format, (...parts) => {
        const model = turned(...parts);
        const { files } = preview(model, { files: { 'm.json': written(model).text } });
        expectSameFaces(displayMesh(files, 'm'), authored(model));
      }),
      { numRuns: 40 },
    );
  });

  it('is read the same by deepslate, and loads on 1.21.4, where the turns come to steps about one axis', () => {
    const step = fc.integer({ min: -8, max: 8 }).map((steps) => steps * 22.5);
    fc.assert(
      fc.property(step, fc.tuple(quarter, quarter, quarter), looks, (about, own, fields) => {
        const model = turned([0, about, 0], own, fields);
        const { json, text } = written(model);
        const vertices = deepslateVertices(json);
        for (const { corners, uvs } of authored(model).quads)
          expect(corners.every((at, i) => vertices.some((v) => near(v.at, at) && near(v.uv, uvs[i], 1e-4)))).toBe(true);
        expect(convert(model, { files: { 'm.json': text }, minecraft: '1.21.4' }).problems.filter(ofItem)).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  it.each([false, true])('gives each face its texture, whatever the ids and sizes, with baking %s', (bake) => {
    const model = itemOf({
      textures: [
        textureOf({ name: 'unused.png', id: '2' }),
        textureOf({ name: 'C:\\art\\Blade.png', id: '2', width: 32, height: 16, blue: 1 }),
        textureOf({ name: 'blade.png', id: '1', width: 64, uv_width: 16, uv_height: 16, blue: 2 }),
      ],
      elements: [
        cubeOf('a', { faces: facesOf(1) }),
        cubeOf('b', { from: [4, 0, 4], to: [6, 2, 6], faces: facesOf(2) }),
      ],
    });
    const { text, json } = written(model);
    expect(json.textures).toEqual({ 1: 'blade', 2: 'blade', particle: 'blade' });
    const options = { files: { 'm.json': text }, bake, server: { pack: 'own' } };
    expectSameFaces(displayMesh(preview(model, options).files, 'm'), authored(model));
    const { problems, files } = convert(model, options);
    expect(problems.filter((found) => ofItem(found) || found.fault === 'display-textures')).toEqual([]);
    expect(jsonIn({ files }, 'assets/freeminecraftmodels/models/display/m.json')).not.toHaveProperty(
      'written_by_diptych',
    );
  });

  it('takes the display settings, however their numbers are spelled', () => {
    const settings = { gui: { rotation: ['30', '45', 0], scale: [1, 1, 1] }, thirdperson_lefthand: {}, other: {} };
    expect(written(itemOf({ display: settings, front_gui_light: true })).json).toEqual(
      expect.objectContaining({
        display: { gui: { rotation: [30, 45, 0] }, thirdperson_lefthand: {} },
        gui_light: 'front',
      }),
    );
  });

  it('shrinks a long item into range, and it is as large in the hand', () => {
    const model = itemOf({ elements: [cubeOf('pike', { from: [-1, -20, -1], to: [1, 70, 1] })] });
    const { text, notes } = written(model);
    expect(notes).toMatch(/smaller/);
    const { files } = preview(model, { files: { 'm.json': text } });
    const inHand = (mesh, transforms) =>
      placed(mesh, (at) => transformPoint(thirdPersonItem(transforms, PLAIN_GRIP), at));
    expectSameFaces(inHand(displayMesh(files, 'm'), displayOf(files, 'm')), inHand(authored(model), display));
  });

  it('holds what an export would, and says where that is not what Blockbench shows', () => {
    const elements = [cubeOf('seen'), cubeOf('hidden', { visibility: false }), cubeOf('off', { export: false })];
    const outliner = [
      groupOf('body', ['seen', 'hidden', 'off']),
      groupOf('guide', ['guide'], { export: false }),
      groupOf('b_ghost', ['ghost']),
      groupOf('hitbox', ['box']),
    ];
    const { json, notes } = written(
      itemOf({ elements: [...elements, ...['guide', 'ghost', 'box'].map((name) => cubeOf(name))], outliner }),
    );
    expect(json.elements).toHaveLength(2);
    expect(notes).toMatch(/Without the bone "b_ghost".*\nWith the hidden cube "hidden"/);
  });
});

describe('an item without a display model', () => {
  it('is no problem unless its .yml makes it an item, or once the author has exported one', () => {
    expect(judged(itemOf(), { 'm.yml': 'material: ""' })).toEqual([]);
    expect(judged(itemOf(), { 'M.JSON': { elements: [] } })).toEqual([]);
  });

  it('is a matter of choice if the model has no display settings', () => {
    const choice = 'Write the display model';
    expect(judged(modelOf())).toMatchObject([{ code: PLAIN, severity: 'info', choices: [choice] }]);
    expect(written(modelOf(), choice, PLAIN).notes).toMatch(/no display settings/);
  });

  it('loses a mesh only by choice', () => {
    const model = itemOf({ elements: [cubeOf(), { type: 'mesh', name: 'gem', uuid: 'gem', vertices: {}, faces: {} }] });
    const [{ message, choices, fixable }] = judged(model);
    expect([message, fixable]).toEqual([expect.stringContaining('"gem"'), undefined]);
    expect(written(model, choices[0]).notes).toMatch(/Without the element "gem"/);
  });

  it('gets one for each state of a bow', () => {
    const states = ['idle', 'draw_start', 'draw_half', 'draw_full'].map((state) => `bow_${state}`);
    const files = {
      ...Object.fromEntries(states.map((name) => [`${name}.bbmodel`, itemOf()])),
      'bow.yml': 'material: BOW',
    };
    expect(fixed(files, { code: MISSING }).plan.files.map(({ file }) => file)).toEqual(
      states.map((name) => `${name}.json`),
    );
  });

  const long = cubeOf('pike', { to: [1, 60, 1] });
  const key = { channel: 'particle', time: 0, data_points: [{ effect: 'spark', locator: 'tip' }] };
  const sparking = {
    elements: [long, { type: 'locator', name: 'tip', uuid: 'tip', position: [0, 60, 0] }],
    animations: [animationOf('held', { tracks: { effects: [key] } })],
  };
  it.each([
    [/"pike" would leave.*no display scale/, { elements: [long], display: { gui: { scale: [4, 4, 4] } } }],
    [/"pike" would leave.*effects would miss/, sparking],
    [/no exported cube with a texture/, { textures: [] }],
    [/not three numbers/, { display: { gui: { scale: ['big', 1, 1] } } }],
    [/m.json is a particle effect/, {}, { files: { ...YML, 'm.json': { particle_effect: {} } } }],
    [/lost its display settings/, {}, { file: 'm.fmmodel' }],
    [/1.21.6 lacks the rotation of cube "box"/, turned([20, 0, 0], [0, 20, 0]), { minecraft: '1.21.6' }],
  ])('says why none can be written: %s', (words, fields, options) => {
    const [found, ...others] = convert(itemOf(fields), { files: YML, ...options }).problems.filter(ofItem);
    expect(found).toMatchObject({ fault: 'unwritable', message: expect.stringMatching(words) });
    expect([found.fixable, found.choices, others]).toEqual([undefined, undefined, []]);
  });
});

describe('a display model that Diptych wrote', () => {
  const elements = [cubeOf('a'), cubeOf('b', { to: [5, 5, 5] })];
  const model = itemOf({ elements });
  const { text, json } = written(model);
  const withCube = (fields) => ({ ...model, elements: [cubeOf('a', fields), elements[1]] });
  const asWindowsSaves = (value) => `\uFEFF${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`;

  it.each([
    ['another spacing', asWindowsSaves(model)],
    [
      'an animation',
      { ...model, animations: [animationOf('idle', { tracks: { body: [keyOf('rotation', 0, [9, 0, 0])] } })] },
    ],
    ['a repainted and renamed texture', { ...model, textures: [textureOf({ name: 'new.png', blue: 3 })] }],
    ['other groups, in another order', { ...model, outliner: [groupOf('x', ['b'], { origin: [1, 2, 3] }), 'a'] }],
    ['a cube that is renamed and hidden', withCube({ name: 'c', visibility: false })],
    ['a newer format', { ...model, meta: { ...model.meta, format_version: '5.0' } }],
  ])('still matches a model with %s', (_, changed) => expect(judged(changed, { 'm.json': text })).toEqual([]));

  it.each([
    ['a cube', withCube({ to: [3, 7, 1] })],
    ['a UV', withCube({ faces: { ...facesOf(), up: { uv: [0, 0, 1, 1], texture: 0 } } })],
    ['a group’s rotation', { ...model, outliner: [groupOf('body', ['a', 'b'], { rotation: [5, 0, 0] })] }],
    ['a display setting', { ...model, display: { gui: { scale: [2, 2, 2] } } }],
  ])('is written again after a change to %s, even if it was reformatted', (_, changed) => {
    const reformatted = asWindowsSaves(Object.fromEntries(Object.entries(json).reverse()));
    const { found, after, left } = fixed(projectOf(changed, { 'm.json': reformatted }), { code: STALE });
    expect([found, left]).toMatchObject([[{ fault: 'outdated', fixable: true }], []]);
    expect(after['m.json']).toBe(written(changed).text.replaceAll('\n', '\r\n'));
  });

  it('keeps the author’s edits, unless they choose to lose them', () => {
    const files = { 'm.json': { ...json, gui_light: 'front' } };
    expect(judged(model, files)).toEqual([]);
    const project = projectOf(withCube({ inflate: 1 }), files);
    const { found, plan } = fixed(project, { code: STALE });
    expect([found, plan.files]).toMatchObject([[{ fault: 'edited' }], []]);
    expect(fixed(project, { code: STALE, choice: found[0].choices[0] }).after['m.json']).not.toContain('gui_light');
  });

  it('is the author’s own without its mark', () => {
    expect(judged(withCube({ inflate: 1 }), { 'm.json': { ...json, written_by_diptych: undefined } })).toEqual([]);
  });

  it('follows another fix to the model in the same run', () => {
    const clashing = itemOf({ elements, outliner: [groupOf('shadow', ['a']), groupOf('body', ['b'])] });
    const { after } = fixed(projectOf(JSON.stringify(clashing), { 'm.json': text }));
    expect(JSON.parse(after['m.json']).elements).toHaveLength(1);
  });
});

describeWithCorpus('display models of real models', () => {
  it('have their corners where Blockbench has them, by deepslate wherever it knows the turn', () => {
    const count = { models: 0, cubes: 0, byDeepslate: 0 };
    for (const path of corpusModels()) {
      const bytes = readFileSync(path);
      const [{ code, fault, choices }] = convert(bytes, { files: YML }).problems.filter(ofItem);
      if (fault === 'unwritable') continue;
      const { after } = fixed(projectOf(bytes), { code, choice: choices?.[0] });
      const json = JSON.parse(after['m.json']);
      const [model, { rest }] = [asAuthored(read(bytes)), expected('blockbench', path)];
      const shrink = (json.display?.head?.scale?.[0] ?? 1) / (JSON.parse(`${bytes}`).display?.head?.scale?.[0] ?? 1);
      const shift = model.format === 'java_block' ? [0, 0, 0] : [8, 0, 8];
      expect(convert(bytes, { files: { 'm.json': json } }).problems.filter(ofItem), path).toEqual([]);

      count.models++;
      itemCubes(model).forEach(({ source }, index) => {
        const element = { ...json.elements[index], faces: facesOf('#0') };
        const isKnown = element.rotation?.x === undefined;
        const packed = {
          'assets/freeminecraftmodels/models/display/m.json': Buffer.from(JSON.stringify({ elements: [element] })),
        };
        const drawn = isKnown
          ? deepslateVertices({ textures: { 0: 'skin' }, elements: [element] }).map(({ at }) => at)
          : displayMesh(packed, 'm').quads.flatMap(({ corners }) => corners);
        const fullSize = drawn.map((point) => point.map((at) => (at - 8) * shrink + 8));
        const lost = rest.cubes[source.uuid].corners.filter(
          (at) => !fullSize.some((other) => near(add(at, shift), other)),
        );
        expect(lost, `${path} ${source.name}`).toEqual([]);
        count.cubes++;
        if (isKnown) count.byDeepslate++;
      });
    }
    expect(count).toEqual({ models: 41, cubes: 1371, byDeepslate: 1173 });
  }, 120_000);
});
