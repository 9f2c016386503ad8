import { clamp, lerp } from '../../base/math/scalar';
import type { UvRect } from '../../model/model';
import { type Appearance, type Region, WHOLE_IMAGE } from '../effect/effect';
import type { Emitter } from './emitter';
import {
  COLOUR,
  copyNumbers,
  DIRECTION,
  lengthAt,
  LIFETIME,
  normalise,
  SIZE,
  STEPS,
  turn,
  UV,
  VELOCITY,
} from './record';
import { SLACK, STEP_SECONDS } from './rules';
import type { BakedSprites } from './running-effect';
import { evaluateInto } from './shapes';

/** Works out a particle's size, colour, picture and direction. */
export function dress(emitter: Emitter, at: number): void {
  const { particles: data, running } = emitter;
  const { size, tint, region } = running.effect.appearance;
  data[at + SIZE] = Math.max(0, size[0].evaluate());
  data[at + SIZE + 1] = Math.max(0, size[1].evaluate());
  tintInto(data, at + COLOUR, tint);
  if (running.sprites) {
    data[at + COLOUR + 3] = 1;
    setRect(data, at, spriteOf(data, at, region, running.sprites));
  } else if (region) cutOut(data, at, region);
  else setRect(data, at, WHOLE_IMAGE);
  if (running.isAimed) aim(emitter, at);
}

/** Writes red, green, blue and alpha. */
export function tintInto(data: Float64Array, at: number, { stops, interpolant }: Appearance['tint']): void {
  const along = interpolant.evaluate();
  let index = 0;
  while (index + 1 < stops.length && stops[index + 1]!.at <= along) index++;
  const from = stops[index]!;
  const to = along > from.at && index + 1 < stops.length ? stops[index + 1]! : from;
  const t = to === from ? 0 : (along - from.at) / (to.at - from.at);
  for (let channel = 0; channel < 4; channel++) {
    const first = from.colour[channel]!.evaluate();
    data[at + channel] = clamp(t === 0 ? first : lerp(first, to.colour[channel]!.evaluate(), t), 0, 1);
  }
}

function frameOf(data: Float64Array, at: number, flipbook: Required<Region>['flipbook'], frames: number): number {
  const lifetime = data[at + LIFETIME]!;
  const perSecond = flipbook.stretches && lifetime > 0 ? frames / lifetime : flipbook.perSecond.evaluate();
  const frame = clamp(data[at + STEPS]! * STEP_SECONDS * perSecond + SLACK, 0, 2 ** 30) | 0;
  return flipbook.loops ? frame % frames : Math.min(frame, frames - 1);
}

function cutOut(data: Float64Array, at: number, region: Region): void {
  const { corner, size, flipbook } = region;
  const frame = flipbook ? frameOf(data, at, flipbook, clamp(flipbook.frames.evaluate() + 0.5, 1, 2 ** 30) | 0) : 0;
  for (let axis = 0; axis < 2; axis++) {
    const extent = axis === 0 ? region.textureWidth : region.textureHeight;
    const start = corner[axis]!.evaluate() + (flipbook ? frame * flipbook.step[axis]!.evaluate() : 0);
    data[at + UV + axis] = start / extent;
    data[at + UV + axis + 2] = (start + size[axis]!.evaluate()) / extent;
  }
}

/** The server shows the nearest picture that it has baked. */
function spriteOf(data: Float64Array, at: number, region: Region | undefined, sprites: BakedSprites): UvRect {
  const { variants, frames, rects } = sprites;
  if (!region || rects.length === 1) return rects[0]!;
  const u = region.corner[0].evaluate();
  const v = region.corner[1].evaluate();
  let nearest = 0;
  for (let i = 0, least = Infinity; i < variants.length; i++) {
    const distance = (variants[i]![0] - u) ** 2 + (variants[i]![1] - v) ** 2;
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return rects[nearest * frames + (region.flipbook ? frameOf(data, at, region.flipbook, frames) : 0)]!;
}

function setRect(data: Float64Array, at: number, rect: UvRect): void {
  for (let i = 0; i < 4; i++) data[at + UV + i] = rect[i]!;
}

function aim({ particles: data, running, signs, mount }: Emitter, at: number): void {
  const { appearance, particle } = running.effect;
  if (appearance.direction) {
    evaluateInto(data, at + DIRECTION, appearance.direction, signs.velocity);
    turn(mount.toSpace, data, at + DIRECTION);
  } else if (!particle.parametric?.direction && lengthAt(data, at + VELOCITY) > appearance.leastSpeed) {
    copyNumbers(data, at + DIRECTION, at + VELOCITY, 3);
  }
  normalise(data, at + DIRECTION);
}
