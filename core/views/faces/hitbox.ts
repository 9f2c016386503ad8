import type { Box } from '../../model/geometry';
import type { Model } from '../../model/model';
import { hitboxSize } from '../../server/posing/attachments';
import type { View } from '../playback/playback';

/**
 * The hitbox in model space. Blockbench shows the author's cube where it was drawn, if there is one.
 * The server keeps only its size and stands it on the entity, and Bedrock makes it square, by its larger width.
 */
export function hitboxIn(view: View, { hitbox }: Pick<Model, 'hitbox'>): Box | undefined {
  if (view === 'blockbench') return hitbox?.cube && { from: hitbox.cube.from, to: hitbox.cube.to };
  const [x, height, z] = hitboxSize({ hitbox });
  const [width, depth] = view === 'bedrock' ? [Math.max(x, z), Math.max(x, z)] : [x, z];
  return { from: [-width / 2, 0, -depth / 2], to: [width / 2, height, depth / 2] };
}
