import { expect, test } from 'vitest';
import { runOf } from '#core/views/playback/traces';
import { preview } from '#test/support/host';
import { animationOf, keyOf, modelOf } from '#test/support/models';
import { demonstrationOf } from '../../../renderer/states/demonstration';
import { onBedrock, onJava } from '../../../renderer/states/status-text';

const scaled = (name, scale = 2) => animationOf(name, { tracks: { body: [keyOf('scale', 0, [scale, scale, scale])] } });
const shownOn = (release, animations) => preview(modelOf({ animations }), { server: { release } });

test.each([
  ['2.10', 2, 'idle, fading in'],
  ['2.10', 0, 'idle, frame 1'],
  ['2.16', 2, 'idle, fading in'],
  ['2.16', 0, 'idle, frame 1'],
])('on %s, Bedrock starts an idle of scale %d as "%s"', async (release, scale, text) => {
  const shown = await shownOn(release, [scaled('idle', scale)]);
  expect(onBedrock(runOf(shown, demonstrationOf('idle')), 1, shown)).toBe(text);
});

test.each(['walk', 'swim', 'idle.swim', 'ride', 'idle.ride'])('a mob can be made to play %s', async (state) => {
  const shown = await shownOn('2.16', [scaled('idle'), scaled(state)]);
  expect(onJava(runOf(shown, demonstrationOf(state)), 10).split(',')[0]).toBe(state);
});
