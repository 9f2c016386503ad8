import { untrack } from 'svelte';
import { Group } from 'three';
import { PARTICLE_LIMITS } from '#core/particles/limits';
import { createParticles } from '#core/views/particles/create';
import type { Grip } from '#core/views/particles/hand';
import type { PaneContext } from '../player/pane-context';
import type { Layer } from '../viewport/layer';
import { EffectMesh } from './effect-mesh';
import { meters } from './meters.svelte';

/** A long scrub is caught up over several frames, so that the window keeps answering. */
const WORK_PER_FRAME = PARTICLE_LIMITS.workPerTick;

export function particlesLayer(
  { view, preview, playRequest }: Pick<PaneContext, 'view' | 'preview' | 'playRequest'>,
  redraw: () => void,
  grip?: Grip,
): Layer | undefined {
  const scene = createParticles(view, preview, playRequest, { grip });
  if (!scene) return undefined;
  const meshes = scene.world.runningEffects.map((running) => new EffectMesh(running, view));
  const object = new Group();
  for (const mesh of meshes) object.add(mesh.object);
  const disconnect = untrack(() => meters.connect(view, preview, scene.world));

  return {
    object,
    ready: Promise.all(meshes.map(({ ready }) => ready)),
    update({ time, camera, light }) {
      if (!scene.seek(time, WORK_PER_FRAME)) redraw();
      if (scene.work > 0) meters.stepped();
      // Blockbench has no night.
      for (const mesh of meshes) mesh.update(scene.glide, camera.matrixWorld, view === 'blockbench' ? 1 : light);
    },
    dispose() {
      disconnect();
      for (const mesh of meshes) mesh.dispose();
    },
  };
}
