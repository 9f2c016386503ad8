import { clamp } from '../../base/math/scalar';
import type { JsonObject } from '../../files/json';
import { plainNumber, readFlag, readKeyword, readText } from '../../files/json-values';
import { TICKS_PER_SECOND } from '../animation';
import { forwards } from '../flipbook';
import type { Flipbook } from '../model';
import type { ReadContext } from './reading';

const DEFAULT_FPS = 7;
/** Frames of equal length look better than an exact pace, while they miss it by less than this share. */
const PACE_TOLERANCE = 0.06;
/** Java holds a frame's time in a 32-bit integer. */
const MOST_TICKS = 2 ** 31 - 1;

const wholeTicks = (ticks: number): number => clamp(Math.round(ticks), 1, MOST_TICKS);

export const readFrameTime = (json: JsonObject): number => wholeTicks(plainNumber(json.frame_time) ?? 1);

export function readFlipbook(json: JsonObject, frameCount: number, { format }: ReadContext): Flipbook {
  const entries = readOrder(json, frameCount);
  const pace = ticksPerFrame(json, format);
  const frameTicks = wholeTicks(pace);
  const isSteady = pace < 1 || Math.abs(frameTicks - pace) <= PACE_TOLERANCE * pace;
  const stepTicks = entries.map(([, own], step) =>
    wholeTicks(own ?? (isSteady ? pace : Math.round((step + 1) * pace) - Math.round(step * pace))),
  );
  const order = entries.map(([frame]) => frame);
  return {
    frameCount,
    frameTicks,
    ...((order.length !== frameCount || order.some((frame, step) => frame !== step)) && { order }),
    ...(stepTicks.some((ticks) => ticks !== frameTicks) && { stepTicks }),
    ...(pace < 1 && { slowed: true }),
    interpolates: readFlag(json.frame_interpolate),
  };
}

/** Only a Java Block/Item model offers `frame_time`. In another, any but 1 was set on purpose. */
function ticksPerFrame(json: JsonObject, format: string): number {
  const frameTime = readFrameTime(json);
  if (format === 'java_block' || frameTime !== 1) return frameTime;
  const fps = plainNumber(json.fps) ?? 0;
  return TICKS_PER_SECOND / (fps > 0 ? fps : DEFAULT_FPS);
}

type Entry = [frame: number, ticks?: number];

/** A custom order may give a frame its own time, as in `0:60 1`. */
function readOrder(json: JsonObject, frameCount: number): Entry[] {
  const all = forwards(frameCount).map((frame): Entry => [frame]);
  const custom = [...readText(json.frame_order).matchAll(/(\d+)(?:\s*:\s*(\d+(?:\.\d+)?))?/g)]
    .map(([, frame, ticks]): Entry => [Number(frame), Number(ticks) || undefined])
    .filter(([frame]) => frame < frameCount);
  const order = new Map([
    ['backwards', all.toReversed()],
    ['back_and_forth', [...all, ...all.slice(1, -1).reverse()]],
    ['custom', custom],
  ]).get(readKeyword(json.frame_order_type));
  return order?.length ? order : all;
}
