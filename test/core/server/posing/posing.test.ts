import { describe, expect, test } from 'vitest';
import { productOf, rotationOf } from '#core/base/math/affine';
import { hitboxSize } from '#core/server/posing/attachments';
import { read } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { about, alone, inScenario, play, rigOf, watch } from '#test/support/playback';

const holding = (bone, channel, value) => ({
  animations: [animationOf('idle', { tracks: { [bone]: [keyOf(channel, 0, value)] } })],
});
const look = (yaw, pitch = 0) => ({ tick: 0, type: 'look', yaw, pitch });

describe('the server’s faults', () => {
  test('rest and animated rotations are multiplied', () => {
    const rig = rigOf({ arm: { rotation: [30, 0, 0] } }, holding('arm', 'rotation', [0, 40, 0]));
    expect(watch('java', rig).matrix('arm')).toEqual(about(productOf(rotationOf([30, 0, 0]), rotationOf([0, 40, 0]))));
  });

  test('a scale of −1 does not mirror', () => {
    const rig = rigOf({ arm: {} }, holding('arm', 'scale', [-1, 1, 1]));
    expect(watch('java', rig).matrix('arm')).toEqual(about(rotationOf([0, 0, 0])));
  });

  test('a bone at a quarter turn about X is half a turn wrong', () => {
    expect(watch('java', rigOf({ arm: { rotation: [90, 0, 0] } })).matrix('arm')).toEqual(
      about(rotationOf([-90, 180, 0])),
    );
  });

  test('ungrouped cubes shift the whole model', () => {
    const json = rigOf({ arm: {} });
    json.elements.push(cubeOf('loose', { from: [2, 0, 0], to: [4, 2, 2] }));
    json.outliner.push('loose');
    expect(watch('java', json).pivot('arm')).toEqual(about([-6, 0, -2]));
  });
});

describe('gaze', () => {
  const rig = rigOf({ body: {}, h_head: { parent: 'body', rotation: [20, 0, 0] }, hat: { parent: 'h_head' } });
  const turn = (view, bone, event, kind = 'entity') => watch(view, rig, inScenario([event], { kind })).matrix(bone);

  test('a head drops its own rotation for the gaze, and its children follow', () => {
    expect(turn('java', 'hat', look(30, 10))).toEqual(about(rotationOf([-10, -30, 0])));
  });

  test.each([
    ['a mob’s body stays put within 45° of its head', 'entity', 40, 0],
    ['a mob’s body follows beyond that', 'entity', 100, 55],
    ['a mob turns the short way round', 'entity', 270, -45],
    ['a disguise turns whole', 'disguise', 40, 40],
    ['a prop does not turn', 'prop', 100, 0],
  ])('%s', (_, kind, yaw, bodyYaw) => {
    for (const view of ['java', 'bedrock'])
      expect(turn(view, 'body', look(yaw), kind)).toEqual(about(rotationOf([0, -bodyYaw, 0])));
  });

  test('Bedrock is not sent the gaze', () => {
    expect(turn('bedrock', 'h_head', look(30, 10))).toEqual(about(rotationOf([20, 0, 0])));
  });
});

describe('between ticks', () => {
  const ramp = (channel, to) => [keyOf(channel, 0, [0, 0, 0]), keyOf(channel, 1, to)];
  const tracks = { arm: [...ramp('position', [20, 0, 0]), ...ramp('rotation', [0, 0, 200])] };
  const rig = rigOf({ arm: {} }, { animations: [animationOf('wave', { tracks })] });

  test('the position glides while the rotation snaps', () => {
    const [cos, , , x] = watch('java', rig).matrix('arm', 2.25);
    expect([cos, x]).toEqual(about([Math.cos(Math.PI / 6), 2.25]));
  });

  test('a loop glides from its last frame to its first', () => {
    expect(watch('java', rig, alone(0, true)).pivot('arm', 19.5)).toEqual(about([9.5, 0, 0]));
  });

  test('a stop without idle leaves the last pose', () => {
    expect(watch('java', rig, inScenario([play(0, 'wave'), { tick: 4, type: 'stop' }])).pivot('arm', 9)).toEqual(
      about([3, 0, 0]),
    );
  });
});

describe('what stands round the model', () => {
  const bones = {
    body: {},
    tag_name: { parent: 'body', origin: [1, 20, 3] },
    m_seat: { parent: 'body', from: [1, 7, 1], to: [3, 9, 5] },
  };

  test('a name tag hangs 0.313 blocks below its bone, and follows the parent alone', () => {
    const tag = (bone) =>
      watch('java', rigOf(bones, holding(bone, 'position', [0, 2, 0]))).playback.nameTags[0].position;
    expect([tag('tag_name'), tag('body')]).toEqual([about([1, 14.992, 3]), about([1, 16.992, 3])]);
  });

  test('a seat is at the centre of its cubes', () => {
    const { seats } = watch('java', rigOf(bones, holding('m_seat', 'position', [0, 2, 0]))).playback;
    expect(seats[0].position).toEqual(about([2, 10, 3]));
  });

  test('the hitbox takes its cube’s size, or is one block by two', () => {
    expect(hitboxSize(read(modelOf({ outliner: [groupOf('Hitbox', ['box'])] })))).toEqual([4, 6, 3]);
    expect(hitboxSize(read(modelOf()))).toEqual([16, 32, 16]);
  });
});
