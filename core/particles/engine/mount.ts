import { type Affine, copy, IDENTITY, identity } from '../../base/math/affine';
import type { Space } from '../effect/effect';
import { lengthAt } from './record';
import { STEP_SECONDS } from './rules';

/** A moving place that an emitter can follow: a locator, or the model's origin. */
export interface Anchor {
  /** To model space, in blocks, without scale. Its owner rewrites it. */
  readonly matrix: Affine;
  readonly isLocator: boolean;
}

const moved = new Float64Array(3);

/** Where an emitter is, and the space in which its particles move. Everything is in blocks. */
export class Mount {
  /** Absent for an emitter that stands still in the world. */
  anchor: Anchor | undefined;
  /** From the emitter's own axes to model space. */
  readonly place = identity();
  /** From the emitter's own axes to its particles' space. */
  readonly toSpace = identity();
  /** From its particles' space to model space. */
  readonly toModel = identity();
  /** A velocity that new particles start with, besides their own. */
  readonly inherited = new Float64Array(3);
  travelled = 0;
  private readonly lastPosition = new Float64Array(3);

  constructor(
    readonly space: Space,
    private readonly inheritsVelocity: boolean,
  ) {}

  attach(anchor: Anchor | undefined): void {
    this.anchor = anchor;
    this.travelled = 0;
    this.inherited.fill(0);
    this.follow();
    for (let axis = 0; axis < 3; axis++) this.lastPosition[axis] = this.place[4 * axis + 3]!;
  }

  standAt(position: Float64Array): void {
    copy(this.place, IDENTITY);
    for (let axis = 0; axis < 3; axis++) this.place[4 * axis + 3] = position[axis]!;
    this.follow();
  }

  /** Catches up with the anchor. */
  follow(): void {
    const { place, toSpace, toModel, space } = this;
    if (this.anchor) copy(place, this.anchor.matrix);
    copy(toSpace, space === 'local' ? IDENTITY : place);
    copy(toModel, space === 'local' ? place : IDENTITY);
    if (space !== 'localPosition') return;
    for (let entry = 3; entry < 12; entry += 4) {
      toModel[entry] = place[entry]!;
      toSpace[entry] = 0;
    }
  }

  /** Follows the anchor through one step, and measures how it moved. */
  step(): void {
    if (!this.anchor) return;
    this.follow();
    for (let axis = 0; axis < 3; axis++) {
      moved[axis] = this.place[4 * axis + 3]! - this.lastPosition[axis]!;
      this.lastPosition[axis] = this.place[4 * axis + 3]!;
    }
    this.travelled += lengthAt(moved, 0);
    if (!this.inheritsVelocity) return;
    // A rotation's transpose undoes it.
    const m = this.toModel;
    for (let axis = 0; axis < 3; axis++) {
      const along = m[axis]! * moved[0]! + m[4 + axis]! * moved[1]! + m[8 + axis]! * moved[2]!;
      this.inherited[axis] = along / STEP_SECONDS;
    }
  }
}
