// What the camera frames: the parts of a model that can be seen, without the clear margins of its planes.
import type { Preview } from '#core/convert/conversion';
import type { Affine } from '#core/math/affine';
import { distance, type Vec3 } from '#core/math/vector';
import { boneBounds, facing } from '#core/mesh/bounds';
import type { Mesh } from '#core/mesh/mesh';
import { trimmed } from '#core/mesh/trim';
import type { Box } from '#core/model/geometry';
import { createPlayback } from '#core/playback/create';
import type { Programme, View } from '#core/playback/playback';
import { traceOf } from '#core/playback/programme';
import { remembered } from '#core/playback/remember';
import { imagesOf } from './drawing/images';
import { meshOf } from './meshes';

const ONE_BLOCK: Box = { from: [-8, 0, -8], to: [8, 16, 8] };
const POSES_TO_FRAME = 6;
/** Animators hide a bone by scaling it to nothing. */
const SPECK_PIXELS = 0.1;

const paintedQuads = remembered((mesh: Mesh) => trimmed(mesh, imagesOf(mesh)));

/** A box for each bone that shows anything: from any side, or with one-sided faces to a camera in one `direction`. */
export function visibleBounds(mesh: Mesh, pose: readonly Affine[], direction?: Vec3): Box[] {
  const quads = paintedQuads(mesh);
  return boneBounds(direction ? facing(quads, pose, direction) : quads, pose);
}

/** Boxes that hold the model in each of these views, at moments throughout a programme, or at rest if that hides it. */
export function boundsThrough(preview: Preview, programme: Programme, views: readonly View[]): Box[] {
  const { length } = traceOf(preview, programme);
  const boxes = views.flatMap((view) => {
    const mesh = meshOf(view, preview);
    if (!mesh) return [];
    const playback = createPlayback(view, preview, programme);
    return Array.from({ length: length > 0 ? POSES_TO_FRAME : 1 }).flatMap((_, sample) => {
      playback.seek(Math.floor((length * sample) / POSES_TO_FRAME));
      return visibleBounds(mesh, playback.pose);
    });
  });
  const seen = boxes.filter(({ from, to }) => distance(from, to) > SPECK_PIXELS);
  if (seen.length > 0) return seen;
  return programme.kind === 'rest' ? [ONE_BLOCK] : boundsThrough(preview, { kind: 'rest' }, views);
}
