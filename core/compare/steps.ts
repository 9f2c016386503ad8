// Goes from Blockbench's pose of a bone to an edition's, one difference at a time and from the root down.
import { type Affine, identity, productOf, rotate, rotationOf, scale, translate } from '../base/math/affine';
import { add, perAxis, subtract, type Vec3, ZERO } from '../base/math/vector';
import { type Channel, CHANNELS } from '../model/animation';
import type { Model } from '../model/model';
import { isHeadName } from '../model/names';
import { createJavaPoser } from '../server/posing/poser';
import type { Release } from '../server/release';
import { UPRIGHT } from '../server/trace';
import type { Playback } from '../views/playback/playback';
import { valuesOf } from '../views/playback/source-values';
import type { DriftGauge } from './gauge';

/** A channel that has another value, or one of the server's ways of posing. */
export type PoseDifference = Channel | 'root' | 'multiplied' | 'gaze' | 'drawn';

export interface PoseStep {
  bone: number;
  difference: PoseDifference;
  /** How far it moves the drifting bone's farthest corner. */
  pixels: number;
}

const HALF_TURN = rotationOf([0, 180, 0]);

/** From the top down, without the root. */
export function chainTo({ bones }: Model, last: number): number[] {
  const chain: number[] = [];
  for (let bone = last; bone > 0; bone = bones[bone]!.parent) chain.push(bone);
  return chain.reverse();
}

/** For a model that is not baked. The two views must show the same tick. */
export function stepFinder(
  model: Model,
  release: Release,
  gauge: DriftGauge,
): (drifting: number, blockbench: Playback, edition: Playback) => PoseStep[] {
  const { world, toCentres } = createJavaPoser(model, release);
  const fromWorld = (m: Affine, bone: number): Affine =>
    translate(productOf(HALF_TURN, m), ...subtract(ZERO, toCentres[bone]!));

  function local(bone: number, values: Record<Channel, Vec3>, multiplied = false): Affine {
    const { origin, rotation, parent } = model.bones[bone]!;
    const from = model.bones[parent]!.origin;
    const m = translate(identity(), ...perAxis((axis) => origin[axis] - from[axis] + values.position[axis]));
    if (multiplied) rotate(rotate(m, ...rotation), ...values.rotation);
    else rotate(m, ...add(rotation, values.rotation));
    return scale(m, ...values.scale);
  }

  function gazing(m: Affine, bone: number): Affine {
    const inWorld = translate(productOf(HALF_TURN, m), ...toCentres[bone]!);
    release.aimHead(inWorld, UPRIGHT);
    return fromWorld(inWorld, bone);
  }

  return (drifting, blockbench, edition) => {
    const isJava = edition.view === 'java';
    const chain = chainTo(model, drifting);
    const authored = chain.map((bone) => valuesOf(blockbench, bone));
    // From the drifting bone's space to that of each bone above it, as Blockbench has them. The root's comes first.
    const below = [identity()];
    for (let i = chain.length - 1; i >= 0; i--) below.push(productOf(local(chain[i]!, authored[i]!), below.at(-1)!));
    below.reverse();

    const steps: PoseStep[] = [];
    let reached = below[0]!;
    let placed = identity();
    const step = (bone: number, difference: PoseDifference, depth: number, m: Affine): void => {
      const next = productOf((placed = m), below[depth]!);
      steps.push({ bone, difference, pixels: gauge.between(drifting, reached, next) });
      reached = next;
    };

    if (isJava) step(0, 'root', 0, fromWorld(world[0]!, 0));
    chain.forEach((bone, i) => {
      const [parent, values, played] = [placed, authored[i]!, valuesOf(edition, bone)];
      placed = productOf(parent, local(bone, values));
      for (const channel of CHANNELS) {
        if (values[channel].every((value, axis) => value === played[channel][axis])) continue;
        values[channel] = played[channel];
        step(bone, channel, i + 1, productOf(parent, local(bone, values)));
      }
      if (isJava) step(bone, 'multiplied', i + 1, productOf(parent, local(bone, values, true)));
      if (isJava && isHeadName(model.bones[bone]!.name)) step(bone, 'gaze', i + 1, gazing(placed, bone));
    });
    if (isJava) step(drifting, 'drawn', chain.length, edition.pose[drifting]!);
    return steps;
  };
}
