// What the camera frames: the parts of a model that can be seen, without the clear margins of its planes.
import type { Affine } from '#core/base/math/affine';
import { distance, type Vec3 } from '#core/base/math/vector';
import { remembered } from '#core/base/remember';
import type { Box } from '#core/model/geometry';
import { boneBounds, facing } from '#core/views/faces/bounds';
import type { Mesh } from '#core/views/faces/mesh';
import { trimmed } from '#core/views/faces/trim';
import { createPlayback } from '#core/views/playback/create';
import type { PlayRequest, View } from '#core/views/playback/playback';
import { traceOf } from '#core/views/playback/traces';
import type { Preview } from '#core/views/preview';
import { imagesOf } from './drawing/images';
import { meshOf } from './meshes';

const ONE_BLOCK: Box = { from: [-8, 0, -8], to: [8, 16, 8] };
const POSES_TO_FRAME = 6;
/** Animators hide a bone by scaling it to nothing. */
const SPECK_PIXELS = 0.1;

export const paintedQuads = remembered((mesh: Mesh) => trimmed(mesh, imagesOf(mesh)));

/** A box for each bone that shows anything: from any side, or with one-sided faces to a camera in one `direction`. */
export function visibleBoxes(mesh: Mesh, pose: readonly Affine[], direction?: Vec3): Box[] {
  const quads = paintedQuads(mesh);
  return boneBounds(direction ? facing(quads, pose, direction) : quads, pose);
}

/** Boxes that hold the model in each of these views, at moments throughout a play request, or at rest if that hides it. */
export function boundsThrough(preview: Preview, playRequest: PlayRequest, views: readonly View[]): Box[] {
  const { length } = traceOf(preview, playRequest);
  const boxes = views.flatMap((view) => {
    const mesh = meshOf(view, preview);
    if (!mesh) return [];
    const playback = createPlayback(view, preview, playRequest);
    return Array.from({ length: length > 0 ? POSES_TO_FRAME : 1 }).flatMap((_, sample) => {
      playback.seek(Math.floor((length * sample) / POSES_TO_FRAME));
      return visibleBoxes(mesh, playback.pose);
    });
  });
  const seen = boxes.filter(({ from, to }) => distance(from, to) > SPECK_PIXELS);
  if (seen.length > 0) return seen;
  return playRequest.kind === 'rest' ? [ONE_BLOCK] : boundsThrough(preview, { kind: 'rest' }, views);
}
