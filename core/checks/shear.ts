// Scales that a Java entity cannot show, even from a server that reads a bone's angles rightly.
import { type AnimationFrames, frameAt } from '../animation/frames';
import { columnLength, copy, identity, IDENTITY, rotate, scale } from '../base/math/affine';
import { ONE, ZERO } from '../base/math/vector';
import { TICKS_PER_SECOND } from '../model/animation';
import { carriersOfCubes, shownCubes } from '../model/faces';
import { boundsOf, inflatedBox, sizeOf } from '../model/geometry';
import { isHeadName } from '../model/names';
import { type Place, type Problem, problem } from '../problems/problem';
import { drawParts, entityParts, splitMatrix } from '../server/posing/entity-parts';
import { ifAny, named, type PreparedModel } from './check';
import { distortingScales } from './posing';

/** In pixels. */
const VISIBLE_SHIFT = 0.25;
/** A long animation is posed in this many of its uneven ticks, evenly spread. */
const MOST_MOMENTS = 48;

export function shearedBones(prepared: PreparedModel): Problem[] {
  const { model, sampled } = prepared;
  // Where angles are misread, a very uneven scale is a fault of its own, which covers its shear.
  const covered = new Set(distortingScales(prepared).flatMap(({ places }) => places.map(({ animation }) => animation)));
  const places = sampled.flatMap((frames) => (covered.has(frames.animation.name) ? [] : shearsIn(prepared, frames)));
  return ifAny(places, () =>
    problem('scale-distorts', model.file, {
      fault: 'shear',
      message: `An unevenly scaled parent shears turned ${named('bone', places)} in ${named('animation', places)}. A Java entity cannot be sheared, so players there see another shape.`,
      fix: 'Scale the parent alike on all three axes, or take the turned bones out of it. Baking reduces the error.',
    }),
  );
}

export function lostMirrors({ model, sampled, release }: PreparedModel): Problem[] {
  if (release.misreadsAngles) return [];
  const carries = carriersOfCubes(model);
  const places = sampled.flatMap(({ animation, bones }) =>
    [...bones].flatMap(([bone, frames]): Place[] => {
      const at = carries[bone] ? (frames.scale?.indexOf(-1) ?? -1) : -1;
      const time = Math.floor(at / 3) / TICKS_PER_SECOND;
      return at < 0 ? [] : [{ animation: animation.name, bone: model.bones[bone]!.name, channel: 'scale', time }];
    }),
  );
  return ifAny(places, () =>
    problem('scale-distorts', model.file, {
      fault: 'minus-one',
      message: `The server takes a scale of exactly −1 as 1, so Java players do not see ${named('bone', places)} mirrored in ${named('animation', places)}.`,
      fix: 'Use −0.999 instead, or bake.',
    }),
  );
}

/** Each bone's first moment of visible shear. */
function shearsIn({ model: { bones } }: PreparedModel, frames: AnimationFrames): Place[] {
  const ticks = unevenTicks(frames);
  if (ticks.length === 0) return [];
  const sizes = bones.map((bone) => {
    const cubes = shownCubes(bone);
    return cubes.length > 0 ? sizeOf(boundsOf(cubes.map(inflatedBox))) : undefined;
  });
  const world = bones.map(identity);
  const drawn = identity();
  const parts = entityParts();
  const places = new Map<number, Place>();
  for (const tick of ticks) {
    for (let index = 1; index < bones.length; index++) {
      const { name, parent, rotation } = bones[index]!;
      const keyed = frames.bones.get(index);
      const m = rotate(copy(world[index]!, world[parent]!), ...rotation);
      rotate(m, ...(keyed?.rotation ? frameAt(keyed.rotation, tick) : ZERO));
      scale(m, ...(keyed?.scale ? frameAt(keyed.scale, tick) : ONE));
      if (isHeadName(name)) {
        const [x, y, z] = [columnLength(m, 0), columnLength(m, 1), columnLength(m, 2)];
        scale(copy(m, IDENTITY), x, y, z);
      }
      const size = sizes[index];
      if (!size || places.has(index)) continue;
      // The nearest that an entity can come, whatever else a release gets wrong.
      drawParts(drawn, splitMatrix(parts, m), ZERO);
      // What is drawn is half a turn from the server's matrix.
      const missed = (axis: number): number =>
        Math.hypot(drawn[axis]! + m[axis]!, drawn[4 + axis]! - m[4 + axis]!, drawn[8 + axis]! + m[8 + axis]!);
      if ((missed(0) * size[0] + missed(1) * size[1] + missed(2) * size[2]) / 2 > VISIBLE_SHIFT)
        places.set(index, { animation: frames.animation.name, bone: name, time: tick / TICKS_PER_SECOND });
    }
  }
  return [...places.values()];
}

function unevenTicks({ bones }: AnimationFrames): number[] {
  const ticks = new Set<number>();
  for (const { scale: factors } of bones.values()) {
    for (let at = 0; factors && at < factors.length; at += 3)
      if (factors[at] !== factors[at + 1] || factors[at] !== factors[at + 2]) ticks.add(at / 3);
  }
  const step = Math.ceil(ticks.size / MOST_MOMENTS);
  return [...ticks].sort((a, b) => a - b).filter((_, index) => index % step === 0);
}
