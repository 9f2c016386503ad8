import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { driftLevel, largestDrift } from '#core/compare/drift';
import { explainDrift, measureDrift } from '#core/compare/measure';
import { corpusFiles, corpusModels, describeWithCorpus } from '#test/support/corpus';
import { preview } from '#test/support/host';
import { animationOf, cubeOf, keyOf } from '#test/support/models';
import { legOf, previewOfFile, rigOf } from '#test/support/playback';

const x = (time, value, fields) => keyOf('position', time, [value, 0, 0], fields);
const ARM = { arm: {}, hand: { parent: 'arm' } };
const moving = (tracks, bones = ARM) => rigOf(bones, { animations: [animationOf('a', { tracks })] });
const culpritsOf = (json, settings) => explainDrift(preview(json, settings))[0].culprits;

test('a parent that brings more of the error comes before the bone that drifts most', () => {
  const json = moving({ arm: [x(0, 0), x(0.25, 0), x(0.5, '3 + 4'), x(0.75, 0)], hand: [x(0, '1 + 1')] });
  const [{ worst, culprits }] = explainDrift(preview(json));
  const common = {
    code: 'keyframe-not-a-number',
    animation: 'a',
    channel: 'position',
    time: 0.5,
    moves: expect.any(String),
  };
  expect(worst).toEqual({ bone: 'hand', tick: 10 });
  expect(culprits).toEqual([
    { ...common, bone: 'arm', keys: [0.5], pixels: 7 },
    { ...common, bone: 'hand', keys: [0], pixels: 2 },
  ]);
});

test('a turn counts by how far it swings what hangs from it', () => {
  const bones = { arm: {}, hand: { parent: 'arm', origin: [0, 20, 0], from: [0, 20, 0], to: [0, 21, 1] } };
  const turn = (text) => [keyOf('rotation', 0, [0, 0, text])];
  expect(culpritsOf(moving({ arm: turn('5 + 5'), hand: turn('30 + 30') }, bones))).toMatchObject([
    {
      bone: 'arm',
      moves: 'hand',
      pixels: expect.closeTo(2 * Math.hypot(Math.sin(Math.PI / 3), 20.5) * Math.sin(Math.PI / 36), 2),
    },
    { bone: 'hand', pixels: 1 },
  ]);
});

const loose = moving({}, { arm: {} });
loose.elements.push(cubeOf('loose', { from: [2, 0, 0], to: [4, 1, 1] }));
loose.outliner.push('loose');
const tilted = { arm: { rotation: [30, 0, 0] } };
const stretch = { arm: [keyOf('scale', 0.5, [1, 3, 1])] };
const turnedHand = { arm: {}, hand: { parent: 'arm', rotation: [20, 0, 45], to: [9, 9, 9] } };

test.each([
  [
    'curve-approximated',
    moving({ arm: [x(0, 0), x(0.25, 0), x(0.75, 9, { interpolation: 'step' }), x(1, 9)] }),
    { bone: 'arm', keys: [0.25, 0.75] },
  ],
  [
    'rest-rotation-multiplied',
    moving({ arm: [keyOf('rotation', 0, [0, 40, 0])] }, tilted),
    { channel: 'rotation', keys: [0] },
  ],
  [
    'head-rotation-ignored',
    moving({}, { ...tilted, h_head: { parent: 'arm' } }),
    { bone: 'arm', moves: 'h_head', keys: [] },
  ],
  ['bone-flips', moving({}, { arm: { rotation: [90, 0, 0] } }), { bone: 'arm', channel: 'rotation' }],
  ['scale-distorts', moving(stretch, turnedHand), { bone: 'arm', channel: 'scale', keys: [0.5], moves: 'hand' }],
  ['ungrouped-cubes', loose, { pixels: expect.toSatisfy((pixels) => pixels >= 6) }],
  ['ik-java-only', legOf(), { channel: 'rotation', keys: [] }],
])('%s leads to its bone and keys', (code, json, culprit) => {
  expect(culpritsOf(json)[0]).toMatchObject({ code, ...culprit });
});

test('what baking leaves leads to the uneven scale', () => {
  expect(culpritsOf(moving(stretch, turnedHand), { bake: true })).toMatchObject([
    { code: 'bake-drift-remains', bone: 'arm', channel: 'scale', keys: [0.5], moves: 'hand' },
  ]);
});

test('on top of a base, the base’s keys are named as its own', () => {
  const animations = [animationOf('walk', { tracks: { arm: [x(0, 'oops(')] } }), animationOf('wave')];
  animations[0].animators['group:arm'].keyframes.push(keyOf('rotation', 0, [0, 40, 0]));
  const [, wave] = explainDrift(preview(rigOf(tilted, { animations }), { server: { release: '2.16' } }), 'walk');
  expect(wave.culprits).toMatchObject([{ code: 'rest-rotation-multiplied', animation: 'walk', bone: 'arm' }]);
});

test('a build’s measuring looks for none', () => {
  expect(measureDrift(preview(moving({ arm: [x(0, '3 + 4')] })))[0].culprits).toBeUndefined();
});

describeWithCorpus('culprits in real models', () => {
  test('the knight’s walk is put down to the legs, not to the foot that drifts most', () => {
    const knight = previewOfFile(corpusFiles('models', /demon_knight\.bbmodel$/)[0]);
    const { worst, culprits } = explainDrift(knight).find(({ name }) => name === 'walk');
    expect(worst.bone).toBe('right_feet');
    expect(culprits[0]).toMatchObject({
      code: 'curve-approximated',
      bone: expect.stringMatching(/leg/),
      channel: 'rotation',
    });

    // With the keys of the legs' rotations made linear, most of the drift goes.
    const json = JSON.parse(readFileSync(corpusFiles('models', /demon_knight\.bbmodel$/)[0], 'utf8'));
    const blamed = culprits.filter(({ bone }) => /leg/.test(bone));
    for (const { name, keyframes = [] } of Object.values(
      json.animations.find((each) => each.name === 'walk').animators,
    ))
      for (const key of keyframes)
        if (blamed.some(({ bone, channel }) => bone === name && channel === key.channel)) key.interpolation = 'linear';
    const bedrock = (shown) => measureDrift(shown).find(({ name }) => name === 'walk').drift.bedrock;
    expect(bedrock(preview(json))).toBeLessThan(bedrock(knight) / 2);
  });

  test.each(['2.10', '2.16'])(
    'on %s, they come to at least the drift of every animation',
    (release) => {
      const unexplained = corpusModels().flatMap((path) =>
        explainDrift(previewOfFile(path, { server: { release } }))
          .filter(
            ({ drift, causes }) =>
              driftLevel(largestDrift(drift)) === 'visible' && !causes.includes('animation-name-clash'),
          )
          .filter(
            ({ drift, culprits }) =>
              culprits.reduce((sum, { pixels }) => sum + pixels, 0) < 0.9 * Math.max(drift.java, drift.bedrock),
          )
          .map(({ name, causes }) => `${basename(path)} ${name} ${causes}`),
      );
      expect(unexplained).toEqual([]);
    },
    300_000,
  );
});
