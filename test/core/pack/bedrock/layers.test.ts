import { expect, test } from 'vitest';
import { bundlePaths } from '#core/pack/layout';
import { convert, jsonIn } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { about, inScenario, move, play, rigOf, watch } from '#test/support/playback';

const CURRENT = { server: { release: '2.16' } };
const posed = [keyOf('rotation', 0, [40, 0, 0]), keyOf('position', 0, [0, 2, 0]), keyOf('scale', 0, [2, 2, 2])];
const rigWith = (keys, fields) =>
  rigOf(
    { arm: {}, saddle: { parent: 'arm' } },
    {
      animations: [
        animationOf('idle', { tracks: { arm: posed, saddle: posed } }),
        animationOf('attack', { tracks: { arm: keys }, ...fields }),
      ],
    },
  );
const swing = [keyOf('rotation', 0, [-90, 0, 0])];

function valuesOf(view, rig, bone, events = [play(10, 'attack')], tick = 12) {
  const { value } = watch(view, rig, inScenario(events), CURRENT);
  return [value(bone, 'rotation', tick)[0], value(bone, 'position', tick)[1], value(bone, 'scale', tick)[0]];
}

test.each([
  [swing, {}, [-50, 2, 2]],
  [swing, { blend_weight: 0.5 }, [-5, 2, 2]],
  [swing, { override: true }, [-90, 0, 1]],
  [swing, { override: true, blend_weight: '0.5' }, [-45, 0, 1]],
  [[keyOf('position', 0, [0, 0, 0])], { override: true }, [0, 0, 1]],
  [[keyOf('scale', 0, [3, 3, 3])], { blend_weight: '0.5' }, [40, 2, 4]],
])('an action lies on the base on Bedrock as on Java: %#', (keys, fields, wanted) => {
  for (const view of ['java', 'bedrock']) {
    expect(valuesOf(view, rigWith(keys, fields), 'arm')).toEqual(about(wanted));
    expect(valuesOf(view, rigWith(keys, fields), 'saddle')).toEqual(about([40, 2, 2]));
  }
});

test('animate decides the order, and not which began first', () => {
  const rig = rigWith(swing, { override: true });
  rig.animations.push(animationOf('walk', { tracks: { arm: posed } }));
  expect(valuesOf('bedrock', rig, 'arm', [play(0, 'attack'), move(1, 0.1)])).toEqual(about([-90, 0, 1]));
});

const attackIn = (rig, settings) =>
  Object.values(jsonIn(convert(rig, settings), bundlePaths('m').animations).animations)[0];

test('Override writes all three channels of a keyed bone, unweighted, and the oldest release has neither field', () => {
  const rig = rigWith([keyOf('position', 0, [0, 4, 0])], { override: true, blend_weight: '0.5' });
  const frame = { loop: true, animation_length: 1 };
  expect(attackIn(rig, CURRENT)).toEqual({
    ...frame,
    override_previous_animation: true,
    blend_weight: 0.5,
    bones: { arm: { rotation: [0, 0, 0], position: [0, 4, 0], scale: [1, 1, 1] } },
  });
  expect(attackIn(rig)).toEqual({ ...frame, bones: { arm: { position: [0, 4, 0] } } });
});

test('a hidden saddle has no size, whatever the animation gives it', () => {
  const events = [8, 12].map((tick) => ({ tick, type: 'hide', bone: 'Saddle', on: tick === 8 }));
  const scaleAt = (tick) => valuesOf('bedrock', rigWith(swing), 'saddle', events, tick)[2];
  expect([7, 8, 11, 12].map(scaleAt)).toEqual(about([2, 0, 0, 2]));
});

test('a bone that idle hides is hidden from the first frame', () => {
  const idle = animationOf('idle', { tracks: { arm: [keyOf('scale', 0, [0, 0, 0])] } });
  expect(valuesOf('bedrock', rigOf({ arm: {} }, { animations: [idle] }), 'arm', [], 0)[2]).toBe(0);
});

test('names that differ only in case are set together', () => {
  const animations = ['Wave', 'wave'].map((name) => animationOf(name, { tracks: { arm: swing } }));
  expect(valuesOf('bedrock', rigOf({ arm: {} }, { animations }), 'arm', [play(0, 'wave')])[0]).toBe(-180);
});

test('the visible bounds hold an action on top of the base', () => {
  const lift = { tracks: { arm: [keyOf('position', 0, [0, 160, 0])] } };
  const rig = rigOf(
    { arm: {} },
    { animations: [animationOf('idle', lift), animationOf('attack', { ...lift, blend_weight: 2 })] },
  );
  const [{ description }] = jsonIn(convert(rig, CURRENT), bundlePaths('m').geometry)['minecraft:geometry'];
  expect(description.visible_bounds_height / 2).toBeGreaterThan((3 * 160) / 16);
});
