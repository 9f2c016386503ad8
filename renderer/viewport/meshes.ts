import { remembered } from '#core/base/remember';
import type { Model } from '#core/model/model';
import type { Mesh } from '#core/views/faces/mesh';
import { viewMesh } from '#core/views/faces/view-mesh';
import type { View } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';

const meshesOf = remembered<Preview, Map<View, Mesh | undefined>>(() => new Map());

/** A view's mesh, read once for each preview. */
export function meshOf(view: View, preview: Preview): Mesh | undefined {
  const known = meshesOf(preview);
  if (!known.has(view)) known.set(view, viewMesh(view, preview));
  return known.get(view);
}

/** The model whose bones a view's mesh and pose are numbered by. */
export const modelOf = (view: View, preview: Preview): Model =>
  view === 'blockbench' ? preview.source : preview.served;

/** The source bone that one of a view's bones moves with, or −1. */
export const sourceBoneOf = (view: View, preview: Preview, bone: number): number =>
  view === 'blockbench' ? bone : (preview.sourceBones[bone] ?? -1);
