import { round } from '../../base/math/scalar';
import { carry, COLOUR, POSITION, SIZE, UNSEEN } from '../../particles/engine/record';
import type { World } from '../../particles/engine/world';
import { PIXELS_PER_BLOCK } from './key-bindings';

/** This is the shape that `simulate --json` prints. */
export interface ParticleState {
  effect: string;
  /** In pixels, in model space. */
  position: number[];
  /** Snowstorm's: half the width and half the height, in blocks. */
  size: number[];
  color: number[];
}

/** The particles that a viewer is shown, as they stand after the last tick. */
export function snapshot({ runningEffects }: World): ParticleState[] {
  return runningEffects.flatMap(({ authoredName, emitters, stride }) =>
    emitters.flatMap(({ particles, count, mount }) =>
      Array.from({ length: count }, (_, index) => particles.slice(index * stride, (index + 1) * stride))
        .filter((record) => record[UNSEEN] === 0)
        .map((record) => {
          carry(mount.toModel, record, POSITION);
          const read = (from: number, length: number, factor = 1): number[] =>
            Array.from({ length }, (_, i) => round(record[from + i]! * factor, 5));
          return {
            effect: authoredName,
            position: read(POSITION, 3, PIXELS_PER_BLOCK),
            size: read(SIZE, 2),
            color: read(COLOUR, 4),
          };
        }),
    ),
  );
}
