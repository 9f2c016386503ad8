import { describe, expect, test } from 'vitest';
import { findServerChains } from '#core/server/posing/ik-chains';
import { read } from '#test/support/host';
import { animationOf } from '#test/support/models';
import { about, inScenario, legOf, play, watch } from '#test/support/playback';

describe('finding chains', () => {
  const bones = { a: { parent: 'hips' }, b: { parent: 'hips' }, c: { parent: 'hips' }, far: {}, farther: {} };
  function found(options) {
    const model = read(legOf({ bones, ...options }));
    const { chains, skipped } = findServerChains(model);
    return skipped[0]?.fault ?? chains[0].bones.map((bone) => model.bones[bone].name).join(' ');
  }
  const between = (source, target) => ({ goal: { ik_source: `group:${source}`, ik_target: `group:${target}` } });

  test.each([
    ['down to a locator’s bone', {}, 'thigh shin'],
    ['down to a bone’s parent', between('hips', 'shin'), 'hips thigh'],
    ['along siblings, short of the later', between('a', 'c'), 'a b'],
    ['back along siblings', between('c', 'a'), 'b a'],
    ['the source alone, for a sibling at the top level', between('hips', 'farther'), 'hips'],
    ['none to a bone elsewhere', between('thigh', 'far'), 'no-path'],
    ['none from a bone to itself', between('thigh', 'thigh'), 'no-path'],
    ['none from a missing source', between('gone', 'shin'), 'no-source'],
    ['none to a locator at the top level', { foot: { parent: undefined } }, 'no-target'],
    ['none without a source', { goal: { ik_source: '' } }, 'incomplete'],
    ['none for a null object at the top level', { goal: { parent: undefined } }, 'ungrouped'],
  ])('%s', (_, options, wanted) => {
    expect(found(options)).toBe(wanted);
  });
});

describe('solving', () => {
  const thigh = (options) => watch('java', legOf(options)).value('thigh', 'rotation');

  // The server's joints are each bone's centre less its pivot, so its leg points up from (0, −4, 0) to the foot.
  test('a goal out of reach makes the chain point straight at it', () => {
    expect(thigh({ offset: [0, 0, 4] })).toEqual(about([45, 0, 0]));
  });

  test('a goal within reach is met to a thousandth of a block', () => {
    const leg = watch('java', legOf({ offset: [0, -2, 1] }));
    const [hip, knee] = ['thigh', 'shin'].map((bone) => (leg.value(bone, 'rotation')[0] * Math.PI) / 180);
    const tip = [2 * Math.cos(hip) + 2 * Math.cos(hip + knee), 2 * Math.sin(hip) + 2 * Math.sin(hip + knee)];
    expect(Math.hypot(tip[0] - 2, tip[1] - 1)).toBeLessThan(0.016);
  });

  test('a goal within the tolerance leaves the chain straight', () => {
    expect(thigh({ offset: [0, -0.01, 0.005] })).toEqual(about([0, 0, 0], 9));
  });

  test.each([
    ['the null object’s rest position', { position: [9, 9, 9] }],
    ['the rotation lock', { lock_ik_target_rotation: true }],
  ])('%s has no effect', (_, goal) => {
    const pose = (json) => watch('java', json).playback.pose;
    expect(pose(legOf({ goal }))).toEqual(pose(legOf()));
  });

  test('no IK pose carries over into another animation, or past a stop', () => {
    const leg = legOf({ offset: [0, 0, 4], animations: [animationOf('wave')] });
    const played = watch(
      'java',
      leg,
      inScenario([play(0, 'kick'), play(2, 'wave'), play(4, 'kick'), { tick: 6, type: 'stop' }]),
    );
    expect([1, 2, 4, 6].map((tick) => played.value('thigh', 'rotation', tick)[0])).toEqual(about([45, 0, 45, 0]));
  });

  test('Bedrock plays no IK', () => {
    const leg = watch('bedrock', legOf());
    expect([leg.value('thigh', 'rotation'), leg.playback.chains]).toEqual([[0, 0, 0], []]);
  });
});
