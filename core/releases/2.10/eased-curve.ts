// How the server gets from one key to the next.
import {
  type Channel,
  durationInTicks,
  type Key,
  keySigns,
  type KeyValue,
  restValue,
  TICKS_PER_SECOND,
} from '../../model/animation';
import { sampleAnimations } from '../../server/sample';
import { type Sampling, sharedFrames } from '../../server/sampling';
import { unshadowed } from '../../server/tracks';

/** A segment takes the easing of the key that it moves towards. */
const EASINGS = new Map<string, (t: number) => number>([
  ['linear', (t) => t],
  ['catmullrom', (t) => t * t * (3 - 2 * t)],
  ['bezier', (t) => 3 * (1 - t) * t * (0.42 * (1 - t) + 0.58 * t) + t * t * t],
  ['step', () => 0],
]);

export const EASED_SAMPLING: Sampling = {
  curves: 'eased',
  sample: (model) =>
    sampleAnimations(model, (animation) => (track, channel) => {
      const frames = easedFrames(track.keys[channel], channel, durationInTicks(animation));
      const signs = keySigns(model, channel);
      for (let axis = 0; axis < 3; axis++) if (signs[axis]! < 0) negate(frames, axis);
      return frames;
    }),
  readKeyText: (text, channel) =>
    text === '' ? { kind: 'number', value: restValue(channel) } : { kind: 'unreadable' },
  liveQueries: [],
  framesOfEntity: sharedFrames,
};

/** Never gives −0. */
function negate(frames: Float64Array, axis: number): void {
  for (let at = axis; at < frames.length; at += 3) frames[at] = 0 - frames[at]!;
}

/** The server does not evaluate Molang: anything but a plain number is 0, unless it is empty. */
export function valueOnServer(value: KeyValue, channel: Channel): number {
  if (typeof value === 'number') return value;
  return value === '' ? restValue(channel) : 0;
}

/** A channel's values at ticks 0 to `duration` − 1, in the file's signs. The keys must be well formed. */
export function easedFrames(allKeys: readonly Key[], channel: Channel, duration: number): Float64Array {
  const keys = unshadowed(allKeys);
  const frames = new Float64Array(duration * 3);
  let tick = 0;
  for (let next = 0; next <= keys.length && tick < duration; next++) {
    // Before the first key and after the last, both ends of the segment are the same key.
    const from = keys[Math.max(0, next - 1)]!;
    const to = keys[Math.min(next, keys.length - 1)]!;
    const start = from.time * TICKS_PER_SECOND;
    const end = next < keys.length ? to.time * TICKS_PER_SECOND : Infinity;
    const ease = EASINGS.get(to.interpolation)!;
    const stop = Math.max(tick, Math.min(Math.ceil(end), duration));
    for (let axis = 0; axis < 3; axis++) {
      const first = valueOnServer(from.pre[axis]!, channel);
      const rise = valueOnServer(to.pre[axis]!, channel) - first;
      if (rise !== 0)
        for (let t = tick; t < stop; t++) frames[t * 3 + axis] = first + rise * ease((t - start) / (end - start));
      else if (first !== 0) for (let t = tick; t < stop; t++) frames[t * 3 + axis] = first;
    }
    tick = stop;
  }
  return frames;
}
