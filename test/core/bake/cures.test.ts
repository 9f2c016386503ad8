import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { productOf, rotationOf, transformPoint } from '#core/base/math/affine';
import { largestDrift } from '#core/compare/drift';
import { measureDrift } from '#core/compare/measure';
import { durationInTicks } from '#core/model/animation';
import { RELEASES } from '#core/releases/releases';
import { createJavaPoser } from '#core/server/posing/poser';
import { UPRIGHT } from '#core/server/trace';
import { corpusModels, describeWithCorpus } from '#test/support/corpus';
import { convert, preview, problemsWith, read } from '#test/support/host';
import { mismatches } from '#test/support/looks';
import { animationOf, cubeOf, facesOf, groupOf, keyOf, modelOf, textureOf } from '#test/support/models';
import { about, alone, inScenario, legOf, rigOf, watch } from '#test/support/playback';
import { BAKE, baked, moving, on, SWING, turn } from './rigs';

function withGlobalRotation() {
  const animations = [animationOf('idle', { length: 0.5, tracks: { arm: SWING, hand: [turn(0, [0, 0, 5])] } })];
  animations[0].animators['group:hand'].rotation_global = true;
  return rigOf(
    { arm: {}, hand: { parent: 'arm', origin: [0, 8, 0], from: [0, 8, 0], to: [4, 12, 4] } },
    { animations },
  );
}

describe('baking cures', () => {
  it.each([
    ['Molang', moving([turn(0, ['math.sin(q.anim_time * 720) * 40', 0, 0])])],
    ['a post value', moving([{ ...turn(0.1, [0, 0, 0]), data_points: [{ x: 0 }, { x: 50 }] }])],
    ['a blend weight', moving(SWING, { blend_weight: '0.5' })],
    ['global rotation', withGlobalRotation()],
    ['IK', legOf()],
    ['rest plus animated rotation', moving(SWING, {}, { rotation: [30, 20, 10] })],
    ['a track under its bone’s old name', moving(SWING, {}, { name: 'torso' })],
    ['a pose of no length', moving([turn(0, [40, 0, 0])], { length: 0, loop: 'once' })],
    ['a quarter turn', moving([], {}, { rotation: [90, 0, 0] })],
    ['a quarter turn far from home', moving([keyOf('position', 0, [0, 0, 3000])], {}, { rotation: [90, 0, 0] })],
    ['squash and stretch on a turned bone', moving([keyOf('scale', 0, [1, 3, 1])], {}, { rotation: [35, 0, 0] })],
    ['a bone that is flattened', moving([keyOf('scale', 0, [0.01, 2, 2])], {}, { rotation: [90, 0, 0] })],
    ['two scales of exactly −1', moving([keyOf('scale', 0, [-1, -1, 1])])],
    ['a cube of 300 px', modelOf({ elements: [cubeOf('box', { to: [299, 6, 1] })] })],
    [
      'a turned group in a Java block model',
      modelOf({ format: 'java_block', outliner: [groupOf('body', ['box'], { rotation: [0, 40, 0] })] }),
    ],
    [
      'a cube that is inflated inside out',
      modelOf({ elements: [cubeOf('box', { inflate: -5, rotation: [10, 70, 0] })] }),
    ],
    ['a cube that the outliner lacks', modelOf({ outliner: [] })],
  ])('%s', (_, json) => {
    expect(mismatches(preview(json))).not.toEqual([]);
    expect(mismatches(preview(json, BAKE))).toEqual([]);
  });

  it.each([
    ['a high resolution', { textures: [textureOf({ width: 32, height: 64, uv_width: 16, uv_height: 32 })] }],
    ['missing size fields', { textures: [{ name: 'a.png', source: textureOf({ width: 32 }).source }] }],
    ['clashing texture names', { textures: [textureOf({ name: 'a b.png' }), textureOf({ name: 'a_b.png' })] }],
    ['a removed face', { elements: [cubeOf('box', { faces: { ...facesOf(), up: { texture: null } } })] }],
    ['a seat’s children', { outliner: [groupOf('m_seat', [groupOf('cushion', ['box'])])] }],
    [
      'hidden cubes',
      { elements: [cubeOf('box', { visibility: false, export: false })], outliner: [groupOf('b_base', ['box'])] },
    ],
  ])('%s in the server’s own pack', (_, fields) => {
    const conversion = convert(modelOf(fields), BAKE);
    expect(problemsWith('server-pack-differs', conversion)[0].baking).toBe('solved');
    expect(convert(conversion.serverFiles['m.fmmodel']).problems).toEqual([]);
    expect(mismatches(preview(modelOf(fields), BAKE))).toEqual([]);
  });

  it('a flipbook of oblong frames played backwards', () => {
    const json = modelOf({ textures: [textureOf({ height: 24, uv_height: 8, frame_order_type: 'backwards' })] });
    expect(baked(json).textures).toMatchObject([
      { image: { width: 16, height: 48 }, uvHeight: 16, flipbook: { frameCount: 3 } },
    ]);
    expect(baked(json).textures[0].flipbook.order).toBeUndefined();
  });

  it('a one-shot that stops short, and leaves a loop its length', () => {
    const json = moving([keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.5, [0, 10, 0])], {
      name: 'rise',
      loop: 'hold',
    });
    expect(watch('java', json, alone(), BAKE).pivot('body', 99)).toEqual(about([0, 10, 0]));
    expect([json, moving(SWING)].map((model) => durationInTicks(baked(model).animations[0]))).toEqual([11, 10]);
  });
});

it('makes a head follow the gaze about its own pivot, with its animation', () => {
  const json = rigOf(
    {
      neck: { rotation: [0, 0, 90] },
      h_head: { parent: 'neck', origin: [10, -3, 2], from: [10, -3, 2], to: [18, 5, 10] },
    },
    { animations: [animationOf('idle', { tracks: { h_head: [turn(0, [0, 0, -90])] } })] },
  );
  const looking = watch('java', json, inScenario([{ tick: 0, type: 'look', yaw: 0, pitch: 60 }]), BAKE);
  const holder = baked(json).bones.find(({ cubes }) => cubes[0]?.name === 'h_head').name;
  expect(looking.pivot(holder, 5)).toEqual(about([3, 10, 2], 1));
  // Looking down tips the top of the head forwards.
  expect(transformPoint(looking.matrix(holder, 5), [0, 8, 0])).toEqual(about([3, 14, -4.93], 1));
});

it.each([
  [90, [0, 0, 90]],
  [30, [90, 30, 0]],
])('draws a bone that lies on its side right at a yaw of %d', (bodyYaw, rotation) => {
  const json = moving([], {}, { rotation });
  const wanted = productOf(rotationOf([0, -bodyYaw, 0]), rotationOf(rotation));
  const drawn = ({ bones }) => {
    const poser = createJavaPoser({ bones }, RELEASES['2.10']);
    poser.show(undefined, 0, { ...UPRIGHT, bodyYaw });
    return [...poser.pose[bones.findIndex(({ name }) => name === 'body')]];
  };
  expect(drawn(read(json))).not.toEqual(about(wanted, 2));
  expect(drawn(baked(json))).toEqual(about(wanted, 2));
});

it('gives the rotation back to a head that carries only a seat', () => {
  const seat = groupOf('m_seat', [], { origin: [0, 18, 0] });
  const json = modelOf({
    outliner: [groupOf('body', ['box', groupOf('h_turret', [seat], { origin: [0, 10, 0], rotation: [0, 0, -90] })])],
  });
  const { playback } = watch('java', json, { kind: 'rest' }, BAKE);
  expect([...playback.seats[0].position]).toEqual(about([8, 10, 0], 1));
});

it('bakes a baked model to the same picture and the same entities', () => {
  const json = moving(SWING, {}, { name: 'h_head', uuid: 'group:body', origin: [2, 5, 1], rotation: [30, 20, 10] });
  const once = convert(json, BAKE).serverFiles['m.fmmodel'];
  expect(mismatches(preview(once, BAKE))).toEqual([]);
  expect(convert(once, BAKE)).toMatchObject({ problems: [], summary: { cost: { entities: 1 } } });
});

it('bakes a number that no client can hold as 0', () => {
  expect(baked(moving([turn(0, ['1e999', 5, 0])])).animations[0].tracks[0].keys.rotation).toMatchObject([
    { pre: [0, 5, 0] },
  ]);
});

describeWithCorpus('the baked corpus', () => {
  it.each(['2.10', '2.16'])('has 98%% of its animations within 0.25 px on %s, and reports the rest', (release) => {
    const drifts = corpusModels().flatMap((path) => {
      const [bytes, settings] = [readFileSync(path), { ...on(release), file: basename(path) }];
      const measured = measureDrift(preview(bytes, settings));
      const reported = problemsWith('bake-drift-remains', convert(bytes, settings)).flatMap(({ places }) => places);
      expect(reported.map(({ animation }) => animation)).toEqual(
        measured.filter(({ causes }) => causes.includes('bake-drift-remains')).map(({ name }) => name),
      );
      return measured;
    });
    const near = drifts.filter(({ drift }) => largestDrift(drift) <= 0.25);
    expect(near.length / drifts.length).toBeGreaterThanOrEqual(0.98);
  });
});
