import { Box3, Vector3 } from 'three';
import { type Affine, transformPoint } from '#core/base/math/affine';
import type { Vec3 } from '#core/base/math/vector';
import { PARTICLE_LIMITS } from '#core/particles/limits';
import type { Mesh } from '#core/views/faces/mesh';
import { PIXELS_PER_BLOCK } from '#core/views/particles/key-bindings';
import type { ParticleScene } from '#core/views/particles/scene';
import { snapshot } from '#core/views/particles/snapshot';
import type { Playback } from '#core/views/playback/playback';
import type { Viewpoint } from '../viewport/camera-rig';
import { letTheWindowAnswer } from '../viewport/capture/film';
import { paintedQuads } from '../viewport/visible-bounds';
import type { Shot } from './choices';
import { FrustumFit } from './frustum';
import type { Take } from './storyboard';

const PARTICLE_SAMPLES = 24;
const TAKES_AT_ONCE = 32;
/** Animators hide a bone by scaling it to nothing. */
const LEAST_SCALE = 0.002;

/** One view of a model, playing. */
export interface PlayingModel {
  mesh: Mesh;
  playback: Playback;
  particles: ParticleScene | undefined;
}

/**
 * The camera at each turn. It keeps one distance, at which all of the model and most of its effects are in every take.
 * Nothing if no take shows anything.
 */
export async function cameraPath(
  { mesh, playback, particles }: PlayingModel,
  takes: readonly Take[],
  shot: Pick<Shot, 'direction' | 'width' | 'height'>,
  signal: AbortSignal,
): Promise<((turn: number) => Viewpoint) | undefined> {
  const corners = cornersByBone(mesh);
  const point = new Vector3();

  async function visitModel(visit: (point: Vector3) => void, before?: (take: Take) => void): Promise<void> {
    for (const [index, take] of takes.entries()) {
      if (index % TAKES_AT_ONCE === 0) await letTheWindowAnswer(signal);
      before?.(take);
      playback.seek(take.time);
      for (const [bone, points] of playback.visible ? corners : []) {
        const matrix = playback.pose[bone]!;
        if (isShown(matrix))
          for (const corner of points.values()) visit(point.fromArray(transformPoint(matrix, corner)));
      }
    }
  }

  const bounds = new Box3();
  await visitModel((point) => bounds.expandByPoint(point));
  const fit = new FrustumFit(shot.direction, bounds.getCenter(new Vector3()), shot);
  await visitModel(
    (point) => fit.addPoint(point),
    ({ turn }) => fit.turnTo(turn),
  );

  for (let index = 0; particles && index < takes.length; index += Math.ceil(takes.length / PARTICLE_SAMPLES)) {
    const { time, turn } = takes[index]!;
    while (!particles.seek(time, PARTICLE_LIMITS.workPerTick)) await letTheWindowAnswer(signal);
    fit.turnTo(turn);
    for (const { position, size } of snapshot(particles.world))
      fit.addParticle(point.fromArray(position), Math.max(...size) * PIXELS_PER_BLOCK);
  }
  return fit.finish();
}

/** Each corner once, though three faces share it. */
function cornersByBone(mesh: Mesh): Map<number, Map<string, Vec3>> {
  const byBone = new Map<number, Map<string, Vec3>>();
  for (const { bone, corners } of paintedQuads(mesh)) {
    if (!byBone.has(bone)) byBone.set(bone, new Map());
    for (const corner of corners) byBone.get(bone)!.set(corner.join(), corner);
  }
  return byBone;
}

const isShown = (matrix: Readonly<Affine>): boolean =>
  matrix.every(Number.isFinite) && matrix.some((value, at) => at % 4 < 3 && Math.abs(value) > LEAST_SCALE);
