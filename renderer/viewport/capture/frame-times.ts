import { TICKS_PER_SECOND } from '#core/model/animation';

export const FRAMES_PER_SECOND = 30;
/** A short loop repeats until its clip is `least` long. Past `unasked` the user chooses a range, of up to `most`. */
export const CLIP_SECONDS = { least: 2, unasked: 20, most: 300 };

/** What a clock plays. */
export interface PlayedSpan {
  /** In ticks. */
  length: number;
  looping: boolean;
  speed: number;
}

/** In ticks. */
export interface TickRange {
  from: number;
  to: number;
}

/** How long a range takes to play once. */
export const secondsOf = ({ speed }: PlayedSpan, { from, to }: TickRange): number =>
  (to - from) / TICKS_PER_SECOND / speed;

/** All of it, or as much as a clip can hold. */
export const longestRange = ({ length, speed }: PlayedSpan): TickRange => ({
  from: 0,
  to: Math.min(length, Math.floor(CLIP_SECONDS.most * TICKS_PER_SECOND * speed)),
});

/** Why a range cannot be a clip. */
export function faultOf(span: PlayedSpan, range: TickRange): string | undefined {
  const { from, to } = range;
  if (![from, to].every((tick) => Number.isInteger(tick) && tick >= 0 && tick <= span.length)) {
    return `Give whole ticks from 0 to ${span.length}.`;
  }
  if (to <= from) return 'The clip must end after it starts.';
  if (to - from <= longestRange(span).to) return undefined;
  return `A clip can last ${CLIP_SECONDS.most / 60} minutes, which is ${longestRange(span).to} ticks at this speed.`;
}

/** The tick that each frame of a clip shows. A whole loop stops a frame short of its start; the rest show their end. */
export function frameTimes(span: PlayedSpan, { from, to }: TickRange): number[] {
  const loops = span.looping && to - from === span.length;
  // A loop's end is its start.
  const end = span.looping ? Math.min(to, span.length - 1) : to;
  const ticksPerFrame = (TICKS_PER_SECOND * span.speed) / FRAMES_PER_SECOND;
  const framesPerRun = (to - from) / ticksPerFrame;
  const runs = Math.ceil((CLIP_SECONDS.least * FRAMES_PER_SECOND) / framesPerRun);
  const frames = loops ? Math.round(runs * framesPerRun) : Math.ceil(framesPerRun) + 1;
  return Array.from({ length: frames }, (_, frame) => Math.min(from + frame * ticksPerFrame, loops ? Infinity : end));
}
