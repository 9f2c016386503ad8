// Which moment, and which side of the model, each frame of a picture shows.
import { greatestCommonDivisor } from '#core/base/math/scalar';
import { type Animation, TICKS_PER_SECOND } from '#core/model/animation';
import { quote } from '#core/problems/wording';
import { animationNamed } from '#core/views/playback/animations';
import type { PlayRequest } from '#core/views/playback/playback';
import { traceOf } from '#core/views/playback/traces';
import type { Preview } from '#core/views/preview';
import { firstShown, flipbookTicks, playRequestFor } from '../player/played';
import { CLIP_SECONDS } from '../viewport/capture/frame-times';
import { formatOf, PICTURE_FORMATS, type Shot } from './choices';

const TURN_TICKS = 6 * TICKS_PER_SECOND;
const MOST_SECONDS = 60;
const MOST_TICKS = MOST_SECONDS * TICKS_PER_SECOND;
/** A loop is repeated up to this long for its flipbooks to come round with it. */
const SHORT_LOOP_TICKS = 10 * TICKS_PER_SECOND;
/** A loop has played at least this long before its first frame, so that its effects are under way. */
const LEAD_IN_TICKS = 3 * TICKS_PER_SECOND;

export interface Take {
  /** In ticks. */
  time: number;
  /** How far the camera has gone round the model, in turns. */
  turn: number;
}

export interface Storyboard {
  animation: Animation | undefined;
  playRequest: PlayRequest;
  /** The ticks after which a loop repeats. */
  period: number | undefined;
  /** One for each frame. */
  takes: Take[];
  /** Also true when an animation was asked of a model in which nothing moves. */
  turns: boolean;
}

/** Throws if the animation is too long. */
export function storyboardOf(preview: Preview, shot: Shot): Storyboard {
  const { source } = preview;
  const animation =
    shot.animation === null ? undefined : (animationNamed(source, shot.animation) ?? firstShown(source.animations));
  const looping = shot.motion === 'turntable' || !animation || animation.loop === 'loop';
  const playRequest: PlayRequest = animation ? playRequestFor(preview, animation, looping) : { kind: 'rest' };
  const { length } = traceOf(preview, playRequest);
  const period = periodOf(length, flipbookTicks(preview));
  const repeats = looping && period > 0 && period <= MOST_TICKS;
  const start = repeats ? Math.ceil(LEAD_IN_TICKS / period) * period : 0;
  const board = (takes: Take[], turns = false): Storyboard => ({
    animation,
    playRequest,
    period: repeats ? period : undefined,
    takes,
    turns,
  });
  if (shot.motion === 'still') return board([{ time: start + Math.round(shot.moment * (length || period)), turn: 0 }]);

  if (length > MOST_TICKS)
    throw new Error(`${quote(animation!.name)} lasts over ${MOST_SECONDS} seconds, which is the most for a picture.`);
  const format = formatOf(shot);
  const framesPerTick = PICTURE_FORMATS[format].framesPerSecond / TICKS_PER_SECOND;
  if (!looping && length > 0) {
    const times = Array.from({ length: Math.ceil(length * framesPerTick) + 1 }, (_, frame) => frame / framesPerTick);
    return board(times.map((time) => ({ time: Math.min(time, length), turn: 0 })));
  }

  const turns = shot.motion === 'turntable' || period === 0;
  // A GIF repeats by itself, but few players repeat a video.
  const plainRuns = format === 'gif' ? 1 : Math.ceil((CLIP_SECONDS.least * TICKS_PER_SECOND) / period);
  const ticks = period === 0 ? TURN_TICKS : period * (turns ? timesIn(TURN_TICKS, period) : plainRuns);
  const rounds = turns ? timesIn(ticks, TURN_TICKS) : 0;
  const frames = Math.round(ticks * framesPerTick);
  // The frame after the last would be the first again.
  const takeAt = (frame: number): Take => ({ time: start + (ticks * frame) / frames, turn: (rounds * frame) / frames });
  return board(
    Array.from({ length: frames }, (_, frame) => takeAt(frame)),
    turns,
  );
}

/** The ticks after which all looks as it did, or 0 if nothing moves. The bones come before the flipbooks. */
function periodOf(animation: number, flipbook: number): number {
  if (animation === 0) return Math.min(flipbook, MOST_TICKS);
  const both = (animation * flipbook) / greatestCommonDivisor(animation, flipbook);
  return both > 0 && both <= SHORT_LOOP_TICKS ? both : animation;
}

const timesIn = (whole: number, part: number): number => Math.max(1, Math.round(whole / part));
