import { clamp, lerp } from '#core/base/math/scalar';
import { DriftGauge } from '#core/compare/gauge';
import { createPlayback } from '#core/views/playback/create';
import type { LayerFactory, PaneContext } from '../../player/pane-context';
import { stage } from '../../player/stage.svelte';
import type { BoneTable } from '../../viewport/drawing/bone-table';
import { PosedMesh } from '../../viewport/drawing/posed-mesh';
import { meshOf } from '../../viewport/meshes';
import { following } from './following';

/** The tint sets in at the first of these, in pixels, is amber at the second and red from the third. */
const [UNSEEN, SLIGHT, GLARING] = [0.1, 0.5, 2];

export const modelLayer: LayerFactory = (pane) => {
  const mesh = meshOf(pane.view, pane.preview);
  if (!mesh) return undefined;
  const drawn = new PosedMesh(mesh, { view: pane.view, boneCount: pane.model.bones.length });
  const layer = following(drawn, pane);
  if (pane.view === 'blockbench' || !stage.shows('drift')) return layer;

  const tint = driftTinter(pane, drawn.bones);
  return {
    ...layer,
    update(frame) {
      tint(frame.time);
      layer.update?.(frame);
    },
  };
};

/** Colours each bone by how far it is, at that moment, from where Blockbench has it. */
function driftTinter({ preview, playRequest, playback }: PaneContext, bones: BoneTable): (time: number) => void {
  const gauge = new DriftGauge(preview);
  const author = createPlayback('blockbench', preview, playRequest);
  const tint: [number, number, number, number] = [1, 0, 0.12, 0];
  let tintedTick = -1;
  return (time) => {
    // Drift goes by whole ticks: between them Java only waits for the next.
    const tick = Math.floor(time);
    if (tick === tintedTick) return;
    tintedTick = tick;
    author.seek(tick);
    playback.seek(tick);
    for (const bone of gauge.bones) {
      const pixels = gauge.measure(bone, playback, author, UNSEEN);
      tint[1] = lerp(0.75, 0.16, progress(pixels, SLIGHT, GLARING));
      tint[3] = 0.7 * progress(pixels, UNSEEN, SLIGHT);
      bones.setTint(bone, tint);
    }
    playback.seek(time);
  };
}

const progress = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);
