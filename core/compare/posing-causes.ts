import type { AnimationFrames } from '../animation/frames';
import { type Affine, columnLength, productOf, rotationOf } from '../base/math/affine';
import { add, type Vec3 } from '../base/math/vector';
import { boneCentre } from '../model/geometry';
import type { Model } from '../model/model';
import { isHeadName } from '../model/names';
import type { Code } from '../problems/catalogue';
import { createJavaPoser } from '../server/posing/poser';
import type { Release } from '../server/release';

const SAME = 1e-3;

/**
 * Says which of the server's ways of posing put a bone where its frame does not.
 * Some spoil only how the bone itself is `drawn`, and not its children.
 */
export function posingCauses(
  model: Model,
  frames: AnimationFrames,
  release: Release,
): (bone: number, tick: number, drawn: boolean) => Code[] {
  const poser = createJavaPoser(model, release);
  const solved = poser.chains.filter(({ controller }) => frames.goals.has(controller.node.name));
  const turnedByIk = new Set(solved.flatMap(({ bones }) => bones));
  let shownTick: number | undefined;

  return (index, tick, drawn) => {
    if (tick !== shownTick) poser.show(frames, (shownTick = tick));
    const bone = model.bones[index]!;
    const { rotation, scale } = poser.values[index]!;
    const world = poser.world[index]!;
    const tests: [Code, boolean][] = [
      ['ungrouped-cubes', index === 0 && isOffAxis(boneCentre(bone))],
      ['head-rotation-ignored', isHeadName(bone.name) && isTurned(model, poser.values, index)],
      ['ik-java-only', turnedByIk.has(index)],
      [
        'rest-rotation-multiplied',
        !agree(productOf(rotationOf(bone.rotation), rotationOf(rotation)), rotationOf(add(bone.rotation, rotation))),
      ],
      [
        'scale-distorts',
        scale.some((factor) => (release.misreadsAngles ? factor < 0 : factor === -1)) ||
          (drawn && isStretched(world) && !agree(world, unturned(poser.pose[index]!))),
      ],
      ['bone-flips', release.misreadsAngles && drawn && isEdgeOn(world) && !agree(world, unturned(poser.pose[index]!))],
    ];
    return tests.filter(([, applies]) => applies).map(([code]) => code);
  };
}

const isOffAxis = ([x, , z]: Vec3): boolean => x !== 0 || z !== 0;

/** Whether two matrices turn and stretch alike, wherever they stand. */
const agree = (a: Affine, b: Affine): boolean => a.every((value, i) => i % 4 === 3 || Math.abs(value - b[i]!) < SAME);

/** From model space back to the server's world. */
const unturned = (pose: Affine): Affine => productOf(rotationOf([0, 180, 0]), pose);

function isStretched(m: Affine): boolean {
  const [x, y, z] = [columnLength(m, 0), columnLength(m, 1), columnLength(m, 2)];
  return Math.max(x, y, z) - Math.min(x, y, z) > SAME;
}

/** A quarter turn about X or about Y. */
const isEdgeOn = (m: Affine): boolean => Math.hypot(m[8], m[10]) < SAME || Math.hypot(m[0], m[4]) < SAME;

function isTurned({ bones }: Model, values: readonly { rotation: Vec3 }[], index: number): boolean {
  for (let bone = index; bone > 0; bone = bones[bone]!.parent) {
    if (add(bones[bone]!.rotation, values[bone]!.rotation).some((degrees) => degrees !== 0)) return true;
  }
  return false;
}
