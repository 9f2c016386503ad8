// What following the gaze costs a head bone on Java.
import { leavesRest } from '../animation/frames';
import { round } from '../base/math/scalar';
import { distance, isZero } from '../base/math/vector';
import { carriersOfCubes } from '../model/faces';
import { boneCentre } from '../model/geometry';
import type { Bone, Model } from '../model/model';
import { isHeadName } from '../model/names';
import { atOrAbove } from '../model/tree';
import { type Place, type Problem, problem } from '../problems/problem';
import { ifAny, named, type PreparedModel } from './check';

/** In pixels. */
const VISIBLE_OFFSET = 0.5;

/** Baking leaves an empty head at the origin, under half a turn. Its rotation is there to be dropped. */
const isBakedHead = ({ cubes, origin }: Bone, parent: Bone): boolean =>
  cubes.length === 0 && isZero(origin) && parent.rotation[0] === 180;

/** For each bone, whether it is a head that players can see move. */
function visibleHeads(model: Model): boolean[] {
  const carries = carriersOfCubes(model);
  return model.bones.map(
    (bone, index) => isHeadName(bone.name) && carries[index]! && !isBakedHead(bone, model.bones[bone.parent]!),
  );
}

export function rotatedHeads({ model, sampled }: PreparedModel): Problem[] {
  const heads = visibleHeads(model);
  const headPlaces = model.bones.filter((_, bone) => heads[bone]).map(({ name }) => ({ bone: name }));
  const turnsHead = atOrAbove(model, heads);

  const places = model.bones.flatMap(({ name, rotation }, bone): Place[] => {
    if (!turnsHead[bone]) return [];
    const animated = sampled
      .filter(({ bones }) => leavesRest(bones.get(bone)?.rotation, 'rotation'))
      .map(({ animation }) => ({ bone: name, animation: animation.name, channel: 'rotation' }));
    return isZero(rotation) ? animated : [{ bone: name, detail: 'at rest' }, ...animated];
  });
  const headNames = new Set(headPlaces.map(({ bone }) => bone));
  const above = places.filter(({ bone }) => !headNames.has(bone!));
  const lost = [
    ...(above.length < places.length ? [`${headNames.size === 1 ? 'its' : 'their'} own rotation`] : []),
    ...(above.length > 0 ? [`the rotation of ${named('bone', above)}`] : []),
  ];
  return ifAny(places, () =>
    problem('head-rotation-ignored', model.file, {
      message: `Java players see head ${named('bone', headPlaces)} follow only the gaze, without ${lost.join(' or ')}. Bedrock players see the rotation.`,
      fix: 'Bake, which keeps both the gaze and the rotation. Or take h_ off the name, and do without the gaze.',
    }),
  );
}

export function displacedHeads({ model }: PreparedModel): Problem[] {
  const heads = visibleHeads(model);
  const offsetOf = (bone: Bone): number => round(distance(boneCentre(bone), bone.origin), 1);
  const displaced = model.bones.filter((bone, index) => heads[index] && offsetOf(bone) > VISIBLE_OFFSET);
  const places = displaced.map((bone) => ({ bone: bone.name, detail: `${offsetOf(bone)} px from its pivot` }));
  const empty = displaced.filter(({ cubes }) => cubes.length === 0).map(({ name }) => ({ bone: name }));
  return ifAny(places, () =>
    problem(
      'head-pivot-ignored',
      model.file,
      empty.length > 0
        ? {
            fault: 'no-cubes',
            message: `No cube lies directly in head ${named('bone', empty)}, so the gaze turns about the model’s origin. Java players see the head swing away from the body.`,
            fix: 'Bake, or move a cube into the head group itself.',
            severity: 'warning',
          }
        : {
            fault: 'off-centre',
            message: `Java players see the gaze turn head ${named('bone', places)} about the centre of the cubes, not about the pivot.`,
            fix: 'Bake, if the head should turn at the neck.',
          },
    ),
  );
}
