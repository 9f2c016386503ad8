import { TICKS_PER_SECOND } from '#core/model/animation';

export const FRAMES_PER_SECOND = 30;
/** A short loop repeats until the clip is this long, and a long one is cut. */
const SECONDS = { least: 2, most: 20 };

interface Span {
  /** In ticks. */
  length: number;
  looping: boolean;
  speed: number;
}

/** The tick that each frame of a clip shows. A loop stops a frame short of its start; anything else shows its end. */
export function frameTimes({ length, looping, speed }: Span): number[] {
  const ticksPerFrame = (TICKS_PER_SECOND * speed) / FRAMES_PER_SECOND;
  const framesPerRun = length / ticksPerFrame;
  const runs = Math.ceil((SECONDS.least * FRAMES_PER_SECOND) / framesPerRun);
  const frames = looping ? Math.round(runs * framesPerRun) : Math.ceil(framesPerRun) + 1;
  return Array.from({ length: Math.min(frames, SECONDS.most * FRAMES_PER_SECOND) }, (_, frame) =>
    Math.min(frame * ticksPerFrame, looping ? Infinity : length),
  );
}
