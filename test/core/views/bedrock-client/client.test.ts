import { expect, test } from 'vitest';
import { bundlePaths, jsonBytes } from '#core/pack/layout';
import { createPlayback } from '#core/views/playback/create';
import { jsonIn, preview } from '#test/support/host';
import { animationOf, keyOf } from '#test/support/models';
import { about, alone, inScenario, play, rigOf, watch } from '#test/support/playback';

/** Rises by a pixel in each of its 10 ticks, from `start`. */
const rising = (name, loop = 'loop', start = 0) =>
  animationOf(name, {
    length: 0.5,
    loop,
    tracks: { arm: [keyOf('position', 0, [0, start, 0]), keyOf('position', 0.5, [0, start + 10, 0])] },
  });
const rigWith = (...animations) => rigOf({ arm: {} }, { animations });
function heights(view, json, playRequest, ticks) {
  const { pivot } = watch(view, json, playRequest);
  return ticks.map((tick) => pivot('arm', tick)[1]);
}

test.each([
  ['loop', [2.5, 9, 0, 4]],
  ['once', [2.5, 9, 0, 0]],
  ['hold', [2.5, 9, 9, 9]],
])('the loop mode %s decides what follows the end, where Java loops idle', (loop, wanted) => {
  const rig = rigWith(rising('idle', loop));
  expect(heights('bedrock', rig, inScenario(), [2.5, 9, 10, 14])).toEqual(about(wanted));
  expect(heights('java', rig, inScenario(), [14])).toEqual(about([4]));
});

test('a change cross-fades for two ticks, while both animations run on and add up', () => {
  const rig = rigWith(rising('idle'), rising('open', 'loop', 100));
  expect(heights('bedrock', rig, inScenario([play(4, 'open')]), [4, 5, 6])).toEqual(about([4, (5 + 101) / 2, 102]));
});

test('an animation played alone does not fade in, and repeats if the preview does', () => {
  expect(heights('bedrock', rigWith(rising('open', 'once', 100)), alone(0, true), [0, 12])).toEqual(about([100, 102]));
});

test('playing the same name again restarts Java alone', () => {
  const again = inScenario([play(0, 'open'), play(4, 'open')]);
  const at = (view) => heights(view, rigWith(rising('open')), again, [7])[0];
  expect([at('java'), at('bedrock')]).toEqual(about([3, 7]));
});

test('each animation has its own controller, also beyond the first property', () => {
  const rig = rigWith(...Array.from({ length: 50 }, (_, i) => rising(`a${i}`, 'loop', i)));
  const events = Array.from({ length: 50 }, (_, i) => play(3 * i, `a${i}`));
  const ticks = events.map(({ tick }) => tick + 2);
  expect(heights('bedrock', rig, inScenario(events, { ticks: 150 }), ticks)).toEqual(
    about(events.map((_, i) => i + 2)),
  );
});

test('a model without a texture has no entity to show', () => {
  const { playback } = watch('bedrock', rigOf({ arm: {} }, { textures: [], animations: [rising('idle')] }));
  playback.seek(3);
  expect(playback.visible).toBe(false);
});

/** Edits one file of the bundle, and gives the arm's height in these ticks of `a`. */
function withEdit(kind, edit, ticks) {
  const previewed = preview(rigWith(rising('a'), rising('b', 'loop', 100)));
  const path = bundlePaths('m')[kind];
  const json = jsonIn(previewed, path);
  edit(Object.values(json.animations ?? json.animation_controllers));
  const playback = createPlayback(
    'bedrock',
    { ...previewed, files: { ...previewed.files, [path]: jsonBytes(json) } },
    alone(),
  );
  return ticks.map((tick) => (playback.seek(tick), playback.pose[1][7]));
}

test('it plays the bundle and not the source, taking the first transition that holds', () => {
  const alwaysOn = ([, b]) => (b.states.stop.transitions = [{ stop: '0' }, { play: '1' }, { stop: '1' }]);
  expect(withEdit('controllers', alwaysOn, [0])).toEqual(about([100]));
});

test('pre is approached and post applies from its key on; an unknown bone is ignored', () => {
  const position = { 0: [0, 0, 0], 0.2: { pre: [0, 4, 0], post: 7 } };
  const edit = ([a]) => (a.bones = { arm: { position }, gone: { position } });
  expect(withEdit('animations', edit, [3.5, 4])).toEqual(about([3.5, 7]));
});
