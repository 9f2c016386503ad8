import { frameAt } from '../animation/frames';
import { nearestAngles } from '../base/math/nearest-angles';
import { add, subtract, type Vec3 } from '../base/math/vector';

/**
 * Replaces each frame with the angles nearest the frame before that give the same rotation. Bedrock interpolates
 * angles by value, so a jump from 179° to −179° would spin the bone between two ticks.
 */
export function unwrapAngles(frames: Float64Array, rest: Vec3): void {
  let previous = rest;
  for (let tick = 0; tick * 3 < frames.length; tick++) {
    previous = nearestAngles(add(rest, frameAt(frames, tick)), previous);
    frames.set(subtract(previous, rest), tick * 3);
  }
}
