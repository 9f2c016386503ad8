import { expect, test } from 'vitest';
import { measureDrift } from '#core/compare/measure';
import { comparisonPage } from '#core/compare/page/page';
import { convert, preview, problemsWith } from '#test/support/host';
import { animationOf, cubeOf, keyOf } from '#test/support/models';
import { about, legOf, rigOf } from '#test/support/playback';

const x = (time, value, fields) => keyOf('position', time, [value, 0, 0], fields);
const moving = (tracks, bones = { arm: {} }, fields = {}) =>
  rigOf(bones, { animations: [animationOf('a', { tracks, ...fields })] });
const driftOf = (json, settings) => measureDrift(preview(json, settings))[0];

test('linear keys do not drift', () => {
  expect(driftOf(moving({ arm: [x(0, 0), x(1, 9), keyOf('rotation', 0.3, [10, 20, 30])] }))).toMatchObject({
    drift: { java: 0, bedrock: 0, editions: 0 },
    worst: { bone: null, tick: 0 },
    causes: [],
  });
});

test('drift is the farthest corner, with its bone and tick, and is known for each tick', () => {
  const bones = { arm: {}, hand: { parent: 'arm', from: [0, 0, 0], to: [0, 5, 1] } };
  const found = driftOf(moving({ arm: [keyOf('rotation', 0, [0, 0, 'q.anim_time * 360'])] }, bones));
  expect(found).toMatchObject({ drift: { java: 10, bedrock: 10, editions: 0 }, worst: { bone: 'hand', tick: 10 } });
  expect(found.ticks.java).toEqual(
    about(
      Array.from({ length: 20 }, (_, tick) => 10 * Math.sin((tick * Math.PI) / 20)),
      2,
    ),
  );
});

test('bones that players never see do not count', () => {
  expect(driftOf(moving({ b_guide: [x(0, '3 + 4')] }, { arm: {}, b_guide: {} })).drift.java).toBe(0);
});

test('without a Bedrock entity only Java is measured', () => {
  expect(driftOf({ ...moving({ arm: [x(0, '3 + 4')] }), textures: [] }).drift).toEqual({
    java: 7,
    bedrock: null,
    editions: null,
  });
});

test('a model that would take minutes to measure is refused at once', () => {
  const animations = Array.from({ length: 200 }, (_, i) => animationOf(`a${i}`, { length: 3600 }));
  expect(() => driftOf(rigOf({ arm: {} }, { animations }))).toThrow('drift is measured up to');
});

const loose = moving({});
loose.elements.push(cubeOf('loose'));
loose.outliner.push('loose');
const renamed = moving({ arm: [x(0, 3)] });
renamed.animations[0].animators['group:arm'].name = 'old';
const twice = moving({ arm: [x(0, 3)] });
twice.animations.push(animationOf('a'));

const blankScale = moving({ arm: [keyOf('scale', 0, ['', 1, 1])] });
const namesakes = moving({ arm: [x(0, 3)] }, { arm: {}, leg: {} });
namesakes.outliner[1].name = 'arm';

const ONE_CAUSE = [
  ['bone-name-clash', namesakes],
  ['keyframe-not-a-number', moving({ arm: [x(0, '3 + 4')] })],
  ['keyframe-read-differently', blankScale],
  ['curve-approximated', moving({ arm: [x(0, 0), x(1, 9, { interpolation: 'step' })] })],
  ['keyframe-data-ignored', moving({ arm: [x(0, 4)] }, undefined, { blend_weight: '0.5' })],
  ['keyframe-shadowed', moving({ arm: [x(0, 0), x(0.5, 4), x(0.5, 9)] })],
  ['timeline-malformed', moving({ arm: [x(0, 4, { interpolation: 'wobble' })] })],
  ['final-pose-unreached', moving({ arm: [x(0, 4)] }, undefined, { length: 0 })],
  ['track-bone-missing', renamed],
  ['animation-name-clash', twice],
  ['ungrouped-cubes', loose],
  ['head-rotation-ignored', moving({}, { body: { rotation: [20, 0, 0] }, h_head: { parent: 'body' } })],
  ['bone-flips', moving({}, { arm: { rotation: [90, 0, 0] } })],
  ['rest-rotation-multiplied', moving({ arm: [keyOf('rotation', 0, [0, 40, 0])] }, { arm: { rotation: [30, 0, 0] } })],
  ['scale-distorts', moving({ arm: [keyOf('scale', 0, [1, 3, 1])] }, { arm: { rotation: [30, 0, 0] } })],
  ['ik-java-only', legOf()],
  ['ik-unresolved', legOf({ goal: { ik_source: '' } })],
];

test.each(ONE_CAUSE)('names %s as the one cause', (code, json) => {
  expect(driftOf(json).causes).toEqual([code]);
});

// A still pose and a blank scale are no faults, so nothing is reported of them.
test.each(ONE_CAUSE.filter(([code, json]) => code !== 'final-pose-unreached' && json !== blankScale))(
  'the problem %s names the editions that drift',
  (code, json) => {
    const { drift } = driftOf(json);
    const drifting = ['java', 'bedrock'].filter((edition) => drift[edition] > 0.25);
    expect(problemsWith(code, convert(json)).map(({ editions }) => editions)).toEqual([drifting]);
  },
);

test('IK that bends on Java alone is not blamed on Bedrock', () => {
  // Blockbench's solver cannot fold a straight chain along its own line.
  const json = legOf({ offset: [0, 4, 0] });
  json.elements.find(({ name }) => name === 'thigh').to[2] = 5;
  expect(driftOf(json).drift).toMatchObject({ java: expect.toSatisfy((pixels) => pixels > 1), bedrock: 0 });
  expect(problemsWith('ik-java-only', convert(json))).toMatchObject([{ editions: ['java'] }]);
});

test('a baked report lists only what baking left', () => {
  const turned = { body: { rotation: [20, 0, 0] }, h_head: { parent: 'body', rotation: [0, 0, 45], to: [9, 9, 9] } };
  const animations = measureDrift(preview(moving({ body: [keyOf('scale', 0, [1, 3, 1])] }, turned), { bake: true }));
  expect(animations[0].causes).toEqual(['bake-drift-remains']);
  const page = comparisonPage({ name: 'p', baked: true, models: [{ id: 'm', file: 'm', animations }], unmeasured: [] });
  expect(page).toContain('bake-drift-remains');
  expect(page).not.toMatch(/<em>bakeable|head-rotation-ignored/);
});

test('a fault on a bone that does not drift is no cause', () => {
  const tracks = { arm: [x(0, '3 + 4')], leg: [x(0, 1, { interpolation: 'catmullrom' }), x(1, 1)] };
  expect(driftOf(moving(tracks, { arm: {}, leg: {} })).causes).toEqual(['keyframe-not-a-number']);
});
