// A model's cubes at rest, as the elements of one item model.
import { anglesOf, productOf, rotationOf, transformPoint } from '../../base/math/affine';
import { round } from '../../base/math/scalar';
import { add, perAxis, subtract, type Vec3 } from '../../base/math/vector';
import { drawnFaces, shownCubes } from '../../model/faces';
import { centreOf, cubeToBone, restPose } from '../../model/geometry';
import type { Bone, Cube, Model } from '../../model/model';
import { flattened, isSingleTurn, nearestSingleTurn, reoriented, SAME_ROTATION } from '../../model/reorient';
import { fitsRange, ROTATION_STEP } from './elements';

export interface ItemCube {
  bone: Bone;
  source: Cube;
  /** The same shape in one way or two, the one nearest to the author's numbers first. */
  ways: Cube[];
}

/** Those that players are meant to see, with their groups' rotations folded in. As in any export, hidden ones count. */
export function itemCubes(model: Model): ItemCube[] {
  const pose = restPose(model);
  return model.bones.flatMap((bone, index) =>
    shownCubes(index === 0 ? { ...bone, cubes: [...bone.cubes, ...model.unlistedCubes] } : bone)
      .filter((cube) => drawnFaces(cube, model.textures).length > 0)
      .map((source) => {
        const cube = flattened(source);
        const toModel = productOf(pose[index]!, cubeToBone(cube, bone));
        const angles = anglesOf(toModel);
        const rotation = perAxis((axis) => round(angles[axis]));
        const about = (pivot: Vec3): Cube => {
          const origin = transformPoint(toModel, pivot);
          const shift = subtract(origin, pivot);
          return { ...cube, from: add(cube.from, shift), to: add(cube.to, shift), origin, rotation };
        };
        const ways = [about(cube.origin), about(centreOf(cube))];
        const plainer = forOlderClients(ways[1]!, angles);
        return { bone, source, ways: plainer ? [plainer] : ways };
      }),
  );
}

/** The same shape with a turn that older clients know too. So the file does not depend on the `minecraft` setting. */
function forOlderClients(centred: Cube, angles: Vec3): Cube | undefined {
  for (const step of [ROTATION_STEP, 0]) {
    if (isSingleTurn(centred.rotation, step)) return undefined;
    const turn = nearestSingleTurn(rotationOf(angles), step);
    if (turn.error <= SAME_ROTATION) return reoriented(centred, turn, centred.origin);
  }
  return undefined;
}

/** Moved by `shift`, and made `shrink` times smaller about the item's middle. Nothing if it then leaves the range. */
export function placedInItem({ ways }: ItemCube, shift: Vec3, shrink: number): Cube | undefined {
  const toItem = (point: Vec3): Vec3 => perAxis((axis) => round((point[axis] + shift[axis] - 8) / shrink + 8));
  return ways
    .map((cube) => ({ ...cube, from: toItem(cube.from), to: toItem(cube.to), origin: toItem(cube.origin) }))
    .find(fitsRange);
}
