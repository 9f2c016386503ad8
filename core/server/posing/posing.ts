import type { Affine } from '../../base/math/affine';
import type { Vec3 } from '../../base/math/vector';
import type { Model } from '../../model/model';
import type { Stance } from '../trace';
import type { Attachment } from './attachments';

/** How a release gets from its matrix for a bone to what a Java player sees. */
export interface Posing {
  /** Whether `drawAsEntity` gets quarter turns, uneven scales and mirrors wrong. Shear is lost either way. */
  misreadsAngles: boolean;
  /** From the server's matrix for a bone to what the Java client draws, in model space. */
  drawAsEntity(out: Affine, bone: Readonly<Affine>, toCentre: Vec3): void;
  /**
   * The same for a living mob's bone, with `toGo` of a tick left before it is at `to`.
   * Absent where rotation and scale snap on mobs as on all else, and only the position glides.
   */
  drawBetweenTicks?(out: Affine, from: Readonly<Affine>, to: Readonly<Affine>, toGo: number, toCentre: Vec3): void;
  /** Rewrites a head's matrix, so that it follows the gaze. */
  aimHead(head: Affine, stance: Stance): void;
  /** Whether the lowest and highest cube, as written, place the lean's pivot and a nameplate that has no tag. */
  placesByHeights: boolean;
  nameTagsOf(model: Pick<Model, 'bones'>): Attachment[];
}
