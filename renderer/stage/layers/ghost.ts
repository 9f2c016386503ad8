import { createPlayback } from '#core/views/playback/create';
import type { LayerFactory } from '../../player/pane-context';
import { stage } from '../../player/stage.svelte';
import { tintOf } from '../../viewport/drawing/colours';
import { PosedMesh } from '../../viewport/drawing/posed-mesh';
import { meshOf, modelOf } from '../../viewport/meshes';
import { following } from './following';

const OPACITY = 0.5;

/** Another view, in that view's colour, wherever it reaches beyond this one. */
export const ghostLayer: LayerFactory = (pane) => {
  const view = stage.ghost.value;
  const mesh = view !== null && view !== pane.view && meshOf(view, pane.preview);
  if (!mesh) return undefined;

  const drawn = new PosedMesh(mesh, { view, boneCount: modelOf(view, pane.preview).bones.length, ghost: true });
  const tint = tintOf(view, OPACITY);
  for (let bone = 0; bone < drawn.bones.count; bone++) drawn.bones.setTint(bone, tint);
  const playback = createPlayback(view, pane.preview, pane.playRequest);
  const layer = following(drawn, { playback });
  return {
    ...layer,
    update(frame) {
      playback.seek(frame.time);
      layer.update?.(frame);
    },
    pick: undefined,
  };
};
