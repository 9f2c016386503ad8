import { type Affine, columnLength, copy, IDENTITY, identity, multiply } from '../../base/math/affine';
import { scaled, type Vec3 } from '../../base/math/vector';
import type { Model } from '../../model/model';
import type { Anchor } from '../../particles/engine/mount';
import type { Cue } from '../../particles/engine/world';
import type { TimedKey } from '../../server/effects/keys';
import { hitboxSize } from '../../server/posing/attachments';

export const PIXELS_PER_BLOCK = 16;

/** The size of what an effect that fills the entity fills, in blocks. */
export const bodyOf = (model: Pick<Model, 'hitbox'>): Vec3 => scaled(hitboxSize(model), 1 / PIXELS_PER_BLOCK);

/** Where a locator sits on a bone. */
export interface LocatorSeat {
  /** An index into the pose. */
  bone: number;
  toBone: Affine;
}

export const NO_CUES: readonly Cue[] = [];

/** Particle keys made ready to fire, with the moving places that they follow. `Timeline` names a list of keys. */
export class KeyBindings<Timeline = unknown> {
  readonly cues: Cue[] = [];
  readonly origin: Anchor = { matrix: identity(), isLocator: false };
  private readonly byTick = new Map<Timeline | undefined, Map<number, Cue[]>>();
  private readonly locators: (Anchor & LocatorSeat)[] = [];

  constructor(timelines: ReadonlyMap<Timeline, readonly TimedKey[]>, seats: ReadonlyMap<string, LocatorSeat>) {
    const anchors = new Map<string, Anchor>();
    for (const [timeline, keys] of timelines) {
      const byTick = new Map<number, Cue[]>();
      for (const { tick, effect, locator, script, bindsToActor } of keys) {
        const seat = seats.get(locator);
        if (seat && !anchors.has(locator)) {
          this.locators.push({ ...seat, matrix: identity(), isLocator: true });
          anchors.set(locator, this.locators.at(-1)!);
        }
        const cue = { effect, script, anchor: anchors.get(locator) ?? this.origin, isBound: bindsToActor };
        this.cues.push(cue);
        if (!byTick.has(tick)) byTick.set(tick, []);
        byTick.get(tick)!.push(cue);
      }
      this.byTick.set(timeline, byTick);
    }
  }

  get followsBones(): boolean {
    return this.locators.length > 0;
  }

  cuesAt(timeline: Timeline | undefined, tick: number): readonly Cue[] {
    return this.byTick.get(timeline)?.get(tick) ?? NO_CUES;
  }

  cuesOf(timeline: Timeline | undefined): Cue[] {
    return [...(this.byTick.get(timeline)?.values() ?? [])].flat();
  }

  /** The matrices are in pixels, and may scale. */
  place(origin: Readonly<Affine>, pose: readonly Affine[]): void {
    unscale(copy(this.origin.matrix, origin));
    for (const { matrix, bone, toBone } of this.locators) unscale(multiply(copy(matrix, pose[bone]!), toBone));
  }
}

/** Into blocks, with axes of length 1. A bone that is scaled to nothing has no rotation left to follow. */
function unscale(m: Affine): void {
  const isFlat = !(columnLength(m, 0) * columnLength(m, 1) * columnLength(m, 2) > 1e-12);
  for (let axis = 0; axis < 3; axis++) {
    const length = columnLength(m, axis);
    for (let entry = axis; entry < 12; entry += 4) m[entry] = isFlat ? IDENTITY[entry]! : m[entry]! / length;
    m[4 * axis + 3]! /= PIXELS_PER_BLOCK;
  }
}
