// Only a bone with cubes is an entity. So bones that move as one hand their cubes to one of them, and stay as they are
// otherwise: their names, locators, keys and children go on working.
import {
  type Affine,
  identity,
  inverseOf,
  productOf,
  rotationOf,
  transformPoint,
  translationOf,
} from '../base/math/affine';
import { scaled } from '../base/math/vector';
import { drawnFaces, shownCubes } from '../model/faces';
import { type Box, boundsOf, restPose, sizeOf, spanOf } from '../model/geometry';
import type { Bone, Cube, Model } from '../model/model';
import { isNameTagName, isShownName } from '../model/names';
import { flattened, leastFreeTurn, reoriented, turnedCentre } from '../model/reorient';
import { LARGEST_BONE } from '../pack/java/elements';
import type { AnimationMotion } from './bone-motion';
import { keptBy, rigidGroups } from './rigid-groups';

/** Older hosts are full, or too far away, in all but a vast model. */
const OPEN_HOSTS = 8;

interface Host {
  bone: number;
  box?: Box;
}

export function withBonesMerged(model: Model, motion: readonly AnimationMotion[], keepBones: readonly string[]): Model {
  const isKept = keptBy(keepBones);
  const mayMerge = (bone: Bone): boolean =>
    bone.exported && isShownName(bone.name) && !isNameTagName(bone.name) && !isKept(bone);

  const bones = model.bones.map((bone) => ({
    ...bone,
    cubes: [...bone.cubes, ...(bone.parent < 0 ? model.unlistedCubes : [])],
  }));
  const rest = restPose(model);
  /** From the coordinates that a bone's cubes are written in to the model at rest. */
  const toModel = bones.map(({ origin }, bone) => productOf(rest[bone]!, translationOf(scaled(origin, -1))));
  const drawnCubes = (bone: number): Cube[] =>
    shownCubes(bones[bone]!).filter((cube) => drawnFaces(cube, model.textures).length > 0);

  function moveInto(host: Host, guest: number): boolean {
    const across = productOf(inverseOf(toModel[host.bone]!), toModel[guest]!);
    const cubes = drawnCubes(guest).map((cube) => moved(flattened(cube), across));
    const box = boundsOf([...cubes.map(spanOf), ...(host.box ? [host.box] : [])]);
    if (Math.max(...sizeOf(box)) > LARGEST_BONE) return false;
    host.box = box;
    for (const cube of cubes) bones[host.bone]!.cubes.push(cube);
    bones[guest]!.cubes = [];
    return true;
  }
  function hostAt(bone: number): Host {
    const cubes = drawnCubes(bone).map((cube) => moved(flattened(cube), identity()));
    return { bone, box: cubes.length > 0 ? boundsOf(cubes.map(spanOf)) : undefined };
  }

  for (const group of rigidGroups(bones, rest, motion, isKept)) {
    const drawn = group.filter((bone) => mayMerge(bones[bone]!) && drawnCubes(bone).length > 0);
    if (drawn.length < 2) continue;
    // The leader's axes are those that its scale acts along. Cubes on the root would shift the whole model.
    const [leader] = group as [number];
    const first = leader > 0 && mayMerge(bones[leader]!) ? leader : drawn.find((bone) => bone > 0)!;
    const hosts = [hostAt(first)];
    for (const guest of drawn.filter((bone) => bone !== first)) {
      if (!hosts.slice(-OPEN_HOSTS).some((host) => moveInto(host, guest))) hosts.push(hostAt(guest));
    }
  }
  return { ...model, bones, unlistedCubes: [] };
}

function moved(cube: Cube, across: Affine): Cube {
  const turn = productOf(across, rotationOf(cube.rotation));
  turn[3] = turn[7] = turn[11] = 0;
  return reoriented(cube, leastFreeTurn(turn), transformPoint(across, turnedCentre(cube)));
}
