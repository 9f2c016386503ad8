import { createParticles } from '#core/views/particles/create';
import { createPlayback } from '#core/views/playback/create';
import type { Preview } from '#core/views/preview';
import { EffectMesh } from '../particles/effect-mesh';
import { following } from '../stage/layers/following';
import { whyBlank } from '../viewport/blank';
import { type Easel, readPainted } from '../viewport/capture/easel';
import type { Film } from '../viewport/capture/film';
import { PosedMesh } from '../viewport/drawing/posed-mesh';
import type { Layer } from '../viewport/layer';
import { meshOf } from '../viewport/meshes';
import { cameraPath, type PlayingModel } from './camera-path';
import type { Shot } from './choices';
import { groundOf, layOnGround } from './ground';
import { type Storyboard, storyboardOf } from './storyboard';

const ALL_HIDDEN = 'Its faces are all clear, or hidden by the animation. Try another moment, or the rest pose.';

/** A model's frames, ready to be drawn. */
export interface Shoot extends Film {
  readonly storyboard: Storyboard;
  dispose(): void;
}

/** Rejects with a message that is fit to show if the model can have no such picture. */
export async function setUpShoot(easel: Easel, preview: Preview, shot: Shot, signal: AbortSignal): Promise<Shoot> {
  const { view, width, height } = shot;
  const storyboard = storyboardOf(preview, shot);
  const { playRequest, period, takes } = storyboard;
  const mesh = meshOf(view, preview);
  const playback = createPlayback(view, preview, playRequest);
  const particles = createParticles(view, preview, playRequest, { reseedTicks: period });
  const playing = mesh && { mesh, playback, particles };
  const cameraAt = playing && (await cameraPath(playing, takes, shot, signal));
  if (!cameraAt) throw new Error(whyBlank(view, preview)?.text ?? ALL_HIDDEN);

  const layers = layersOf(playing);
  await Promise.all(layers.map(async ({ ready }) => ready));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const image = new ImageData(width, height);
  const painted = new Uint8Array(image.data.length);
  return {
    storyboard,
    canvas,
    frames: takes.length,
    draw(frame) {
      const { time, turn } = takes[frame]!;
      playback.seek(time);
      particles?.seek(time);
      readPainted(easel.paint(layers, cameraAt(turn), shot, time), painted);
      layOnGround(painted, groundOf(shot), image);
      pen.putImageData(image, 0, 0);
    },
    dispose() {
      easel.retire(layers);
      // Its pixels go now, and not whenever it is collected.
      canvas.width = 0;
    },
  };
}

function layersOf({ mesh, playback, particles }: PlayingModel): Layer[] {
  const { view, pose } = playback;
  const model = following(new PosedMesh(mesh, { view, boneCount: pose.length }), { playback });
  const effects = (particles?.world.runningEffects ?? []).map((running): Layer => {
    const drawn = new EffectMesh(running, view);
    return {
      object: drawn.object,
      ready: drawn.ready,
      update: ({ camera, light }) => drawn.update(particles!.glide, camera.matrixWorld, light),
      dispose: () => drawn.dispose(),
    };
  });
  return [model, ...effects];
}
