import { describe, expect, it } from 'vitest';
import { convert } from '#test/support/host';
import { animationOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { expectOneProblem, tree } from './causes';

const turn = (time, angles, fields) => keyOf('rotation', time, angles, fields);
const SWING = [turn(0, [0, 0, 0]), turn(0.5, [30, 0, 0])];
const idle = (body, fields, group) => ({
  ...tree(groupOf('body', ['box'], group)),
  animations: [animationOf('idle', { tracks: { body }, ...fields })],
});
const named = (...names) => modelOf({ animations: names.map((name) => animationOf(name)) });
const atKey = (time) => ({ animation: 'idle', bone: 'body', channel: 'rotation', time });

function slerped(keys) {
  const json = idle(keys);
  json.animations[0].animators['group:body'].quaternion_interpolation = true;
  return json;
}

describe('each cause is one problem, at its place', () => {
  it.each([
    ['server-rejects-file', idle(SWING, { loop: 'pingpong' }), { animation: 'idle' }, 'loop mode'],
    ['keyframe-data-ignored', slerped([SWING[0], turn(0.5, [30, 40, 0])]), { bone: 'body' }, 'quaternion'],
    ['keyframe-data-ignored', slerped([SWING[0], turn(0.5, [270, 0, 0])]), { bone: 'body' }, 'quaternion'],
    [
      'bedrock-too-many-animations',
      named(...Array.from({ length: 20 }, (_, i) => `a${i}`), 'idle'),
      { animation: 'idle' },
      '1,000,000',
    ],
    [
      'bone-flips',
      idle([turn(0, [0, 0, 0]), turn(0.5, [0, 90, 0])]),
      { animation: 'idle', bone: 'body', time: 0.5 },
      '±90°',
    ],
    ['timeline-malformed', idle([turn(0.5, [1, 0, 0], { interpolation: 'bounce' })]), atKey(0.5), '"bounce"'],
    ['timeline-malformed', idle(SWING, { length: 'NaN' }), { animation: 'idle' }, 'length'],
    ['track-bone-missing', idle(SWING, {}, { name: 'torso' }), { bone: 'body', detail: 'now named "torso"' }, '"body"'],
    [
      'keyframe-not-a-number',
      idle([turn(0.25, ['math.sin(q.anim_time)', 0, 0])]),
      atKey(0.25),
      'is Molang. The server reads it as 0',
    ],
    ['keyframe-not-a-number', idle([turn(0.25, ['1,5', 0, 0])]), atKey(0.25), 'neither a number nor Molang'],
    [
      'keyframe-data-ignored',
      idle([{ ...turn(0, [0, 0, 0]), data_points: [{ x: 0 }, { x: 5 }] }]),
      atKey(0),
      'a post value',
    ],
    ['keyframe-data-ignored', idle([SWING[0], { ...SWING[1], easing: 'easeInQuad' }]), atKey(0.5), '"easeInQuad"'],
    ['keyframe-data-ignored', idle(SWING, { blend_weight: '0.5' }), { animation: 'idle' }, 'blend weight'],
    [
      'keyframe-data-ignored',
      idle(SWING, { anim_time_update: 'q.anim_time + 2 * q.delta_time' }),
      { animation: 'idle' },
      'pace',
    ],
    [
      'keyframe-shadowed',
      idle([...SWING, turn(0.5, [9, 0, 0])]),
      atKey(0.5),
      'Blockbench plays the first in the file, and players see the last',
    ],
    ['curve-approximated', idle([SWING[0], { ...SWING[1], interpolation: 'catmullrom' }]), atKey(0.5), 'eases'],
    [
      'final-pose-unreached',
      idle(SWING, { name: 'wave', length: 0.5, loop: 'hold' }),
      { animation: 'wave', time: 0.5 },
      'one tick before',
    ],
    ['rest-rotation-multiplied', idle([turn(0, [0, 40, 0])], {}, { rotation: [30, 0, 0] }), atKey(0), 'multiplies'],
    ['scale-distorts', idle([keyOf('scale', 0, [1, -1, 1])]), { bone: 'body', channel: 'scale' }, 'negative'],
    [
      'effect-track-ignored',
      idle([], { tracks: { effects: [{ channel: 'sound', time: 0.1, data_points: [{ effect: 'roar' }] }] } }),
      { time: 0.1 },
      '1 sound key',
    ],
    ['animation-name-clash', named('idle', 'idle'), { animation: 'idle' }, 'last one'],
    ['state-name-case', named('Idle'), { animation: 'Idle' }, 'lower case'],
    ['no-start-state', named('open'), { animation: 'open' }, 'stand still'],
    ['walk-without-idle', named('walk'), { animation: 'walk' }, 'no "idle"'],
    [
      'loop-mode-differs',
      idle(SWING, { loop: 'once' }),
      { animation: 'idle' },
      '"idle" play once and then stand at rest',
    ],
    ['loop-mode-differs', idle(SWING, { loop: 'hold' }), { animation: 'idle' }, 'freeze'],
    ['loop-mode-differs', idle(SWING, { name: 'death', loop: 'once' }), { animation: 'death' }, 'snap back'],
    ['loop-mode-differs', idle(SWING, { name: 'attack' }), { animation: 'attack' }, 'start again'],
    [
      'keyframe-channel-unknown',
      idle([keyOf('Rotate', 0.25, [9, 0, 0])]),
      { ...atKey(0.25), channel: 'Rotate' },
      'channel "Rotate"',
    ],
    [
      'keyframe-channel-unknown',
      idle([], { tracks: { effects: [{ channel: 'commands', time: 0.1 }] } }),
      { animation: 'idle', channel: 'commands', time: 0.1 },
      '1 key',
    ],
  ])('%s (%#)', expectOneProblem);
});

describe('there is no problem with', () => {
  it.each([
    ['a plain animated model', idle(SWING)],
    [
      'a still pose, whatever its keys',
      idle([turn(0, ['oops(', 0, 0], { interpolation: 'bounce' }), keyOf('glow', 0, [1, 1, 1])], {
        length: 0,
        loop: 'once',
      }),
    ],
    [
      'a track on the hitbox',
      {
        ...tree(groupOf('hitbox', ['box'])),
        animations: [animationOf('idle', { tracks: { hitbox: [...SWING, keyOf('glow', 0, [1, 1, 1])] } })],
      },
    ],
    ['a rest and an animated turn about one axis', idle(SWING, {}, { rotation: [20, 0, 0] })],
    ['a held idle that never moves', idle([SWING[1]], { loop: 'hold' })],
    ['a post value that is only left empty', idle([{ ...turn(0, [0, 0, 0]), data_points: [{ x: 0 }, { x: '' }] }])],
    ['a blend weight with nothing to weigh', idle([], { blend_weight: '0.5' })],
    ['quaternions about one axis', slerped(SWING)],
  ])('%s', (_, json) => expect(convert(json).problems).toEqual([]));

  it('the keys of a track that the server skips', () => {
    const { problems } = convert(idle([turn(0, ['q.anim_time', 0, 0])], {}, { name: 'torso' }));
    expect(problems.map(({ code }) => code)).toEqual(['track-bone-missing']);
  });

  it('Molang and curves on a server that plays them', () => {
    const keys = [turn(0, ['q.anim_time', 0, 0]), turn(0.5, [9, 0, 0], { interpolation: 'bezier' })];
    expect(convert(idle(keys), { server: { curves: 'blockbench' } }).problems).toEqual([]);
  });
});
