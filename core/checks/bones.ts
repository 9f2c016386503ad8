// What is wrong with the outliner: bones' names, sizes and rotations, and cubes outside them.
import { round } from '../base/math/scalar';
import { isZero } from '../base/math/vector';
import { nameOf } from '../files/paths';
import { groupsTurnInBlockbench } from '../model/as-authored';
import { carriersOfCubes } from '../model/faces';
import { boneCentre, boundsOf, inflatedBox, sizeOf } from '../model/geometry';
import type { Bone } from '../model/model';
import { clean, isNameTagName } from '../model/names';
import { LARGEST_BONE } from '../pack/java/elements';
import { type Problem, problem } from '../problems/problem';
import { naming, plural, quote } from '../problems/wording';
import { clashing, cubePlace, ifAny, isDrawn, named, type PreparedModel } from './check';

/** The server warns only of bones four times too large. */
const LOGGED_SIZE = 4 * LARGEST_BONE;

const spanOf = (bone: Bone): number => round(Math.max(...sizeOf(boundsOf(bone.cubes.map(inflatedBox)))), 2);

export function oversizedBones({ model, elements }: PreparedModel): Problem[] {
  let largest = 0;
  const places = model.bones.flatMap((bone, index) => {
    const outside = elements[index]!.filter(({ fits, source }) => !fits && isDrawn(model, bone, source));
    const span = outside.length > 0 ? spanOf(bone) : 0;
    largest = Math.max(largest, span);
    return outside.map(({ source }) => ({ ...cubePlace(bone, source), detail: `the bone spans ${span} px` }));
  });
  return ifAny(places, () =>
    problem('bone-too-large', model.file, {
      message: `A bone can span ${LARGEST_BONE} px, and the cubes of ${named('bone', places)} reach further. Java players do not see ${plural(places.length, 'cube')}.`,
      fix: 'Spread the cubes over several groups and split any that is too long, or bake.',
      ...(largest > LOGGED_SIZE && {
        serverLog: `Model ${model.id} has a boneBlueprint or set of cubes which exceeds the maximum size! …`,
      }),
    }),
  );
}

export function clashingBoneNames({ model, release }: PreparedModel): Problem[] {
  const isRefused = release.onBoneClash === 'model-refused';
  const anchors = isRefused ? model.bones.filter(({ name }) => isNameTagName(name)).map(anchorOf) : [];
  const clashes = clashing([...model.bones, ...anchors], (bone) => clean(bone.name));
  const isAnchor = new Set(anchors);
  const bones = clashes.filter((bone) => !isAnchor.has(bone));
  const names = bones.map(({ name }) => clean(name));
  const places = bones.map(({ name, parent, cubes }) => ({
    bone: name,
    ...(cubes[0] && { cubeUuid: cubes[0].uuid }),
    ...(parent > 0 && { detail: `in ${quote(model.bones[parent]!.name)}` }),
  }));
  const equal = new Set(clashing(bones, ({ name }) => name).map(({ name }) => name));
  const losesTracks = model.animations.some(({ tracks }) => tracks.some(({ name }) => equal.has(name)));
  return ifAny(places, () =>
    problem('bone-name-clash', model.file, {
      message: `To the server, several bones share the ${naming('name', names)}. Java players see the last one’s cubes on each of them${losesTracks ? ', and on both editions only the last is animated' : ''}.`,
      ...(losesTracks && { editions: ['java', 'bedrock'] }),
      fix: 'Give each group a name that differs by more than letter case, spaces or symbols, or bake.',
      ...(isRefused && {
        message: `To the server, several bones share the ${naming('name', names)}, so it refuses the whole model. It cannot be spawned on either edition.`,
        editions: ['java', 'bedrock'],
        serverLog: `Failed to parse model ${nameOf(model.file)} … has conflicting bone names`,
      }),
      ...(bones.some(({ name }) => clean(name).startsWith(ANCHOR_PREFIX)) &&
        isRefused && {
          fix: `Rename the groups that start with ${ANCHOR_PREFIX}: the server adds such a bone for each name tag.`,
          baking: undefined,
        }),
    }),
  );
}

export const ANCHOR_PREFIX = 'fmm_nametag_bone_';
const anchorOf = (tag: Bone): Bone => ({ ...tag, name: ANCHOR_PREFIX + tag.name });

export function ungroupedCubes({ model }: PreparedModel): Problem[] {
  const root = model.bones[0]!;
  const places = root.cubes.map((cube) => ({ cube: cube.name, cubeUuid: cube.uuid }));
  const [x, , z] = boneCentre(root);
  const shift = round(2 * Math.hypot(x, z), 2);
  const effect =
    shift > 0
      ? `Java players see it up to ${shift} px off its place`
      : 'it shifts on Java as soon as they are off-centre';
  return ifAny(places, () =>
    problem('ungrouped-cubes', model.file, {
      message: `No group holds ${named('cube', places)}. The server turns the whole model about the centre of such cubes, so ${effect}.`,
      fix: 'Put every cube in a group, or bake.',
    }),
  );
}

export function unseenGroupRotations({ model }: PreparedModel): Problem[] {
  if (groupsTurnInBlockbench(model)) return [];
  const carries = carriersOfCubes(model);
  const places = model.bones
    .filter(({ rotation }, bone) => carries[bone] && !isZero(rotation))
    .map(({ name }) => ({ bone: name }));
  return ifAny(places, () =>
    problem('group-rotation-unseen', model.file, {
      message: `Blockbench does not turn the groups of a Java Block/Item model, and the server does. Players see ${named('bone', places)} turned.`,
      fix: 'Convert the project to a Generic Model, which shows the rotation and lets you clear it. Or bake.',
    }),
  );
}
