import { expect, test } from 'vitest';
import { withMute, withoutMute } from '#core/settings/edit';
import { loadSettings } from '#core/settings/load';
import { unmuted } from '#core/settings/mute';
import { convert } from '#test/support/host';
import { cubeOf, modelOf } from '#test/support/models';

test.each([
  ['code = "keyframe-data-ignored" fault = "easng"', 'Did you mean "easing"?'],
  ['code = "file-stray" fault = "easing"', 'Remove it.'],
  ['fault = "easing"', 'Write code = "keyframe-data-ignored" fault = "easing".'],
  ['code = "keyframe-data-ignored: easing"', 'Write code = "keyframe-data-ignored" fault = "easing".'],
])('a mute with %s is a warning that says what to write', (mute, fix) => {
  expect(loadSettings(`mute = [{ ${mute} }]`).problems).toMatchObject([{ severity: 'warning', fix }]);
});

test('one fault of a model is muted, and unmuted, apart from the rest of its code', () => {
  const { problems } = convert(modelOf({ elements: [cubeOf('box', { rotation: [60, 20, 0] })] }));
  const left = (text) => unmuted(problems, loadSettings(text).settings.mute).map(({ fault }) => fault);
  const all = { code: 'server-pack-differs', file: '' };
  const one = { ...all, fault: 'rotation-axes' };
  const both = withMute(withMute('', one), all);
  expect(left('')).toEqual(['rotation-axes', 'rotation-past-45']);
  expect(left(both)).toEqual([]);
  expect(left(withoutMute(both, all))).toEqual(['rotation-past-45']);
  expect(left(withoutMute(both, one))).toEqual([]);
  expect(left('mute = [{ code = "server-pack-differs" fault = " Rotation-Axes" }]')).toEqual(['rotation-past-45']);
});
