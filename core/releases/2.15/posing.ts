// From the server's matrix for a bone to what the client draws.
import { Quaternion } from 'three/src/math/Quaternion.js';
import { type Affine, copy, IDENTITY, rotate, scale, translate } from '../../base/math/affine';
import { clamp, lerp } from '../../base/math/scalar';
import { type Vec3, ZERO } from '../../base/math/vector';
import { anglesOfTurn, turnOfAngles } from '../../blockbench/turns';
import { drawParts, entityParts, signedScale, splitMatrix } from '../../server/posing/entity-parts';
import type { Posing } from '../../server/posing/posing';
import type { Stance } from '../../server/trace';
import { nameplateOf } from './nameplate';

export const SIGNED_POSING: Posing = {
  misreadsAngles: false,
  drawAsEntity,
  drawBetweenTicks,
  aimHead,
  placesByHeights: true,
  nameTagsOf: nameplateOf,
};

/** Degrees that a head may turn from the model's own yaw. */
const MOST_HEAD_TURN = 75;

const parts = entityParts();
const earlier = entityParts();
const turn = new Quaternion();
const earlierTurn = new Quaternion();

function drawAsEntity(out: Affine, m: Readonly<Affine>, toCentre: Vec3): void {
  drawParts(out, splitMatrix(parts, m), toCentre);
}

/** A bone that rides its mob has its place in its transformation, and the client blends all of that. */
function drawBetweenTicks(
  out: Affine,
  from: Readonly<Affine>,
  to: Readonly<Affine>,
  toGo: number,
  toCentre: Vec3,
): void {
  splitMatrix(earlier, from);
  splitMatrix(parts, to);
  for (let axis = 0; axis < 3; axis++) {
    parts.place[axis] = lerp(parts.place[axis]!, earlier.place[axis]!, toGo);
    parts.scale[axis] = lerp(parts.scale[axis]!, earlier.scale[axis]!, toGo);
  }
  turnOfAngles(turn, ZERO, parts.angles).slerp(turnOfAngles(earlierTurn, ZERO, earlier.angles), toGo);
  anglesOfTurn(parts.angles, ZERO, turn);
  drawParts(out, parts, toCentre);
}

/** A head keeps its place, its size and any mirror, and drops every rotation for the gaze. */
function aimHead(m: Affine, { bodyYaw, headYaw, headPitch }: Stance): void {
  const size = signedScale(parts.scale, m);
  const apart = headYaw - bodyYaw;
  const yaw = bodyYaw + clamp(apart - 360 * Math.floor((apart + 180) / 360), -MOST_HEAD_TURN, MOST_HEAD_TURN);
  const x = m[3];
  const y = m[7];
  const z = m[11];
  scale(rotate(translate(copy(m, IDENTITY), x, y, z), -headPitch, 180 - yaw, 0), size[0], size[1], size[2]);
}
