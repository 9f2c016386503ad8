// The rotation that a line of bones hands down, made again or undone by bones that copy their keys.
// Copies stay right when the server adds two animations up or fades between them, and their Molang stays live.
import { anglesOf, identity, inverseOf, multiply, rotationOf } from '../base/math/affine';
import { ONE, perAxis, ZERO } from '../base/math/vector';
import { share, turnedAxes } from './bone-motion';
import { agreeingLevels, type Level } from './joints';
import { isUnturned } from './parts';

/** The outermost first. The last level never moves. */
export const retraced = (line: readonly Level[]): Level[] =>
  packed(line.map(({ rotation, motion }) => ({ rotation, motion: share(motion, { rotation: ONE }) })));

/** A bone turns about Z, Y and X, in that order. Going back takes the other order, and so a bone for each axis. */
export const retracedBackwards = (line: readonly Level[]): Level[] =>
  packed(
    line.toReversed().flatMap(({ rotation, motion }) => [
      ...turnedAxes(motion).map((turned) => ({
        rotation: ZERO,
        motion: share(motion, { rotation: perAxis((axis) => (axis === turned ? -1 : 0)) }),
      })),
      { rotation: anglesOf(inverseOf(rotationOf(rotation))), motion: [] },
    ]),
  );

/** Joins rest rotations into the next level that moves, wherever both editions then agree on it. */
function packed(steps: readonly Level[]): Level[] {
  const levels: Level[] = [];
  let still = identity();
  for (const { rotation, motion } of steps) {
    multiply(still, rotationOf(rotation));
    if (turnedAxes(motion).length === 0) continue;
    const joined = { rotation: isUnturned(still) ? ZERO : anglesOf(still), motion };
    if (agreeingLevels(joined).length === 1) levels.push(joined);
    else levels.push({ ...joined, motion: [] }, { rotation: ZERO, motion });
    still = identity();
  }
  return [...levels, { rotation: anglesOf(still), motion: [] }];
}
