import { TICKS_PER_SECOND } from '../../model/animation';
import { Scope } from '../../molang/scope';

/** A flipbook as Bedrock plays it: whole images, of which an expression chooses one. */
export interface Sequence {
  /** An image that shows several times is the same array each time. */
  pngs: (Uint8Array | undefined)[];
  /** Molang. */
  index: string;
}

/** Gives the place in `pngs` at a tick. The client wraps an index that is past the end. */
export function sequencePlayer({ pngs, index }: Sequence): (tick: number) => number {
  const scope = new Scope({ dialect: 'bedrock' });
  const expression = scope.compile(index);
  const lifeTime = scope.slot('query.life_time');
  return (tick) => {
    // The middle of the tick, where rounding cannot tip it into the one before.
    scope.values[lifeTime] = (Math.floor(tick) + 0.5) / TICKS_PER_SECOND;
    return Math.max(0, Math.floor(expression.evaluate())) % pngs.length;
  };
}
