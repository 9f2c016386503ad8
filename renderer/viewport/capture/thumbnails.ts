import { createPlayback } from '#core/views/playback/create';
import type { Preview } from '#core/views/preview';
import { workspace } from '../../connection/workspace';
import { framing, USUAL_DIRECTION } from '../camera-rig';
import { PosedMesh } from '../drawing/posed-mesh';
import { meshOf } from '../meshes';
import { visibleBoxes } from '../visible-bounds';
import { Easel } from './easel';
import { pngOf } from './picture';

const SIDE = 320;
const MOST_KEPT = 2000;

/** By file and revision, the oldest first. A model with nothing to show has no picture. */
const pictures = new Map<string, Blob | undefined>();
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
const easel = new Easel();

/** A picture of a model at rest, as Java draws it. They are made one at a time, and only while `wanted`. */
export async function thumbnailOf(file: string, revision: string, wanted: () => boolean): Promise<Blob | undefined> {
  const key = `${revision}\n${file}`;
  if (pictures.has(key)) return pictures.get(key);
  waiting++;
  const made = queue.then(async () => {
    if (!wanted() || pictures.has(key)) return;
    const preview = await workspace.getThumbnailPreview(file);
    pictures.set(key, preview && (await paint(preview)));
    if (pictures.size > MOST_KEPT) pictures.delete(pictures.keys().next().value!);
  });
  // A model that cannot be drawn, or a window without WebGL, leaves the card with its icon.
  await (queue = made.catch(() => undefined));
  if (--waiting === 0) easel.putAway();
  return pictures.get(key);
}

async function paint(preview: Preview): Promise<Blob | undefined> {
  const mesh = meshOf('java', preview)!;
  const playback = createPlayback('java', preview, { kind: 'rest' });
  const bounds = visibleBoxes(mesh, playback.pose, USUAL_DIRECTION);
  if (bounds.length === 0) return undefined;

  const model = new PosedMesh(mesh, { view: 'java', boneCount: playback.pose.length });
  model.bones.setPose(playback.pose);
  await model.ready;
  try {
    return pngOf(easel.paint([model], framing(bounds, { margin: 1.05 }), { width: SIDE, height: SIDE }));
  } finally {
    easel.retire([model]);
  }
}
