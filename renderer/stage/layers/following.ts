import type { Playback } from '#core/views/playback/playback';
import type { BoneTable } from '../../viewport/drawing/bone-table';
import type { Layer } from '../../viewport/layer';

/** Makes something that is drawn in bone space move with a playback, and vanish when its model does. */
export function following(drawn: Layer & { bones: BoneTable }, source: { readonly playback: Playback }): Layer {
  return {
    object: drawn.object,
    ready: drawn.ready,
    update(frame) {
      drawn.object.visible = source.playback.visible;
      drawn.bones.setPose(source.playback.pose);
      drawn.update?.(frame);
    },
    pick: drawn.pick?.bind(drawn),
    dispose: () => drawn.dispose(),
  };
}
