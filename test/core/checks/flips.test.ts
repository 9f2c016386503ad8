import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusFiles, describeWithCorpus } from '#test/support/corpus';
import { convert, problemsWith } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { rigOf } from '#test/support/playback';

const turn = (time, angles) => keyOf('rotation', time, angles);
const flipsOf = (json) => problemsWith('bone-flips', convert(json));
const rig = (bones, tracks = {}) => rigOf(bones, { animations: [animationOf('a', { tracks })] });

test.each([
  ['its rest angle of 90° about X', rig({ arm: { rotation: [90, 30, 0] } })],
  [
    'its rest angle of 20° about X plus its key of 70° about X at 0.5 s',
    rig({ arm: { rotation: [20, 0, 0] } }, { arm: [turn(0, [0, 0, 0]), turn(0.5, [70, 0, 0])] }),
  ],
  ['its 90° about Y between keys at 0 and 1 s', rig({ arm: {} }, { arm: [turn(0, [0, 0, 0]), turn(1, [0, 180, 0])] })],
  [
    'its rest angle of 60° about X plus "arm"’s rest angle of 30° about X',
    rig({ arm: { rotation: [30, 0, 0] }, hand: { parent: 'arm', rotation: [60, 0, 0] } }),
  ],
])('a flip is put down to %s', (detail, json) => {
  expect(flipsOf(json)).toMatchObject([{ places: [{ detail }], message: expect.stringContaining(detail) }]);
});

describeWithCorpus('flips in real models', () => {
  test('gem_golem’s quarter turn is a rest angle plus a key, and changing that key cures it', () => {
    const json = JSON.parse(readFileSync(corpusFiles('models', /gem_golem\.bbmodel$/)[0], 'utf8'));
    const placeOf = (bone) => flipsOf(json)[0].places.find((place) => place.bone === bone);
    expect(placeOf('arm_left').detail).toBe(
      'its rest angle of 122.5° about X plus its key of -32.5° about X at 0.917 s',
    );
    expect(placeOf('hit_vfx').detail).toContain('"arm_left"’s key of -32.5° about X at 0.917 s');

    const { animators } = json.animations.find(({ name }) => name === 'death');
    const { keyframes } = Object.values(animators).find(({ name }) => name === 'arm_left');
    const [point] = keyframes.find(
      ({ channel, time }) => channel === 'rotation' && Math.abs(time - 0.917) < 1e-3,
    ).data_points;
    point.x = Number(point.x) + 0.1;
    expect([placeOf('arm_left'), placeOf('hit_vfx')]).toEqual([undefined, undefined]);
  });
});
