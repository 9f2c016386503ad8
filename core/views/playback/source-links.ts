import { type Affine, identity, inverseOf, productOf } from '../../base/math/affine';
import { restPose } from '../../model/geometry';
import type { Preview } from '../preview';

/** The bone of the source that a served bone moves with. */
export interface SourceLink {
  sourceBone: number;
  /** From the served bone's space to the source bone's. A baked model agrees with its source at rest. */
  toSource: Affine;
}

/** Indexed like the served bones. A bone that only carries others has none. */
export function sourceLinks({ source, served, sourceBones, settings }: Preview): (SourceLink | undefined)[] {
  if (!settings.bake) return sourceBones.map((sourceBone) => ({ sourceBone, toSource: identity() }));
  const [sourceRest, servedRest] = [restPose(source), restPose(served)];
  return sourceBones.map((sourceBone, bone) =>
    sourceBone < 0
      ? undefined
      : { sourceBone, toSource: productOf(inverseOf(sourceRest[sourceBone]!), servedRest[bone]!) },
  );
}

/** The served bone whose pose stands for a source bone's. */
export interface StandIn {
  bone: number;
  fromSource: Readonly<Affine>;
}

/** By source bone. Baking may split a bone, and then a part with cubes stands for it. */
export function standInsOf(preview: Preview): Map<number, StandIn> {
  const standIns = new Map<number, StandIn>();
  sourceLinks(preview).forEach((link, bone) => {
    if (!link || (standIns.has(link.sourceBone) && preview.served.bones[bone]!.cubes.length === 0)) return;
    standIns.set(link.sourceBone, { bone, fromSource: inverseOf(link.toSource) });
  });
  return standIns;
}
