// From the server's matrix for a bone to what the client draws.
import { type Affine, columnLength, copy, identity, IDENTITY, rotate, scale, translate } from '../../base/math/affine';
import { RADIANS_PER_DEGREE } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import { nameTagAnchors } from '../../server/posing/attachments';
import type { Posing } from '../../server/posing/posing';
import type { Stance } from '../../server/trace';

/** In pixels. */
const NAME_TAG_DROP = 1.438 * 16;

export const UNSIGNED_POSING: Posing = {
  misreadsAngles: true,
  drawAsEntity,
  aimHead,
  placesByHeights: false,
  nameTagsOf: (model) => nameTagAnchors(model, NAME_TAG_DROP),
};

/** An item display has only a place, angles and a scale. The server reads the angles without dividing out the scale. */
function drawAsEntity(out: Affine, m: Readonly<Affine>, toCentre: Vec3): void {
  const edgeOn = Math.abs(m[8]) < 1e-6 && Math.abs(m[10]) < 1e-6;
  const x = edgeOn ? Math.atan2(m[6], m[5]) : Math.atan2(m[9], m[10]);
  const y = Math.atan2(-m[8], Math.sqrt(m[0] * m[0] + m[4] * m[4]));
  const z = edgeOn ? 0 : Math.atan2(m[4], m[0]);
  translate(scale(copy(out, IDENTITY), -1, 1, -1), m[3], m[7], m[11]);
  rotate(out, x / RADIANS_PER_DEGREE, y / RADIANS_PER_DEGREE, z / RADIANS_PER_DEGREE);
  scale(out, columnLength(m, 0), columnLength(m, 1), columnLength(m, 2));
  translate(out, -toCentre[0], -toCentre[1], -toCentre[2]);
}

const before = identity();

/** A head keeps its place and its size, and drops every rotation for the gaze. */
function aimHead(m: Affine, { headYaw, headPitch }: Stance): void {
  copy(before, m);
  rotate(translate(copy(m, IDENTITY), before[3], before[7], before[11]), -headPitch, 180 - headYaw, 0);
  scale(m, columnLength(before, 0), columnLength(before, 1), columnLength(before, 2));
}
