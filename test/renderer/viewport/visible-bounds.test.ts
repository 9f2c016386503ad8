import { expect, test } from 'vitest';
import { boundsOf } from '#core/model/geometry';
import { preview } from '#test/support/host';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '#test/support/models';
import { alone } from '#test/support/playback';
import { boundsThrough } from '../../../renderer/viewport/visible-bounds';

const hull = cubeOf('hull', { from: [-4, 0, -4], to: [4, 6, 4] });
const mast = cubeOf('mast', { from: [-1, 6, -1], to: [1, 40, 1], visibility: false });

function framedHeight(views, keys) {
  const animations = [animationOf('idle', { tracks: { ship: keys } })];
  const model = modelOf({ elements: [hull, mast], outliner: [groupOf('ship', ['hull', 'mast'])], animations });
  return boundsOf(boundsThrough(preview(model), alone(), views)).to[1];
}

test.each([
  ['leaves out a hidden cube for Blockbench', ['blockbench'], [], 6],
  ['takes it in for the editions, which draw it', ['java', 'bedrock'], [], 40],
  ['follows the animation', ['java', 'bedrock'], [keyOf('position', 0, [0, 10, 0])], 50],
  ['falls back on the rest pose when the animation hides all', ['java', 'bedrock'], [keyOf('scale', 0, [0, 0, 0])], 40],
])('the camera %s', (_, views, keys, height) => {
  expect(framedHeight(views, keys)).toBeCloseTo(height, 1);
});
