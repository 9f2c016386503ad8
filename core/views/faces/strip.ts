/** A flipbook as a view plays it: a grid of frames, and the order in which they show. */
export interface Strip {
  columns: number;
  rows: number;
  /** At least one, each lasting at least a tick. */
  steps: { frame: number; ticks: number }[];
  interpolates: boolean;
}

export interface StripPosition {
  frame: number;
  nextFrame: number;
  /** How much of the next frame is mixed in, from 0 to 1. */
  mix: number;
}

export function stripTicks({ steps }: Strip): number {
  let ticks = 0;
  for (const step of steps) ticks += step.ticks;
  return ticks;
}

/** Writes into `out` what shows at a tick. Textures change on whole ticks only, even when they interpolate. */
export function seekStrip(out: StripPosition, strip: Strip, tick: number): StripPosition {
  const { steps } = strip;
  let remaining = Math.floor(tick) % stripTicks(strip);
  let index = 0;
  while (remaining >= steps[index]!.ticks) remaining -= steps[index++]!.ticks;
  out.frame = steps[index]!.frame;
  out.nextFrame = steps[(index + 1) % steps.length]!.frame;
  out.mix = strip.interpolates ? remaining / steps[index]!.ticks : 0;
  return out;
}
