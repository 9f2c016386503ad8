import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VIEWS } from '#core/views/playback/playback';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, move, play, rigOf, watch } from '#test/support/playback';

const swing = (name, degrees, fields) =>
  animationOf(name, {
    tracks: {
      arm: [keyOf('rotation', 0, [0, 0, 0]), keyOf('rotation', 1, [degrees, 0, 0]), keyOf('position', 0, [0, 2, 0])],
    },
    ...fields,
  });
const rig = rigOf(
  { arm: { origin: [0, 8, 0] }, hand: { parent: 'arm', origin: [0, 4, 0] } },
  { animations: [swing('idle', 20), swing('walk', 40), swing('still', 60, { length: 0 }), swing('death', 80)] },
);

describe.each(VIEWS)('%s', (view) => {
  test('the rest pose ignores every animation', () => {
    expect(watch(view, rig, { kind: 'rest' }).pivot('hand', 7)).toEqual(about([0, 4, 0]));
  });

  test('an animation that is not there is the rest pose', () => {
    expect(watch(view, rig, alone(9)).pivot('hand', 7)).toEqual(about([0, 4, 0]));
  });

  test('a still pose shows in Blockbench alone', () => {
    expect(watch(view, rig, alone(2, true)).pivot('arm')).toEqual(about([0, view === 'blockbench' ? 10 : 8, 0]));
  });

  test('a looping preview starts again', () => {
    expect(watch(view, rig, alone(1, true)).value('arm', 'rotation', 45)).toEqual(about([10, 0, 0]));
  });

  test('a held item does not move', () => {
    expect(watch(view, rig, inScenario([play(0, 'walk')], { kind: 'held' })).pivot('arm', 5)).toEqual(about([0, 8, 0]));
  });

  test('a killed model shrinks towards its feet, and is then gone', () => {
    const played = watch(view, rig, inScenario([{ tick: 0, type: 'kill' }]));
    expect([played.pivot('arm', 29), played.playback.visible]).toEqual([about([0, 5, 0]), true]);
    played.playback.seek(40);
    expect(played.playback.visible).toBe(false);
  });

  test('a pose depends on the tick alone, not on the way there', () => {
    const playRequest = inScenario([move(5, 1), play(20, 'still'), move(30, 0), { tick: 40, type: 'kill' }]);
    const scrubbed = watch(view, rig, playRequest);
    fc.assert(
      fc.property(fc.nat(280), (quarters) => {
        expect(scrubbed.matrix('hand', quarters / 4)).toEqual(
          watch(view, rig, playRequest).matrix('hand', quarters / 4),
        );
      }),
      { numRuns: 30 },
    );
  });
});

test.each(VIEWS)('when baking lengthens an animation, %s repeats in step with it, baked or not', (view) => {
  const json = rigOf({ arm: {} }, { animations: [swing('roll', 90, { loop: 'once' })] });
  for (const bake of [true, false]) {
    const { matrix } = watch(view, json, { ...alone(0, true), ticks: 21 }, { bake });
    expect(matrix('arm', 5)).not.toEqual(about(matrix('arm', 8)));
    expect(matrix('arm', 3 * 21 + 5)).toEqual(about(matrix('arm', 5)));
  }
});
