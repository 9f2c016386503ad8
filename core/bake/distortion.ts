// Where a scale is uneven or mirrors. Any other pose is a turn and a size, which a Java entity shows as it is.
import type { AnimationFrames } from '../animation/frames';
import type { Model } from '../model/model';

const SAME_FACTOR = 1e-4;

const distorts = (scale: Float64Array, at: number): boolean =>
  scale[at]! < 0 ||
  Math.abs(scale[at + 1]! - scale[at]!) > SAME_FACTOR ||
  Math.abs(scale[at + 2]! - scale[at]!) > SAME_FACTOR;

function everDistorts(scale: Float64Array | undefined): scale is Float64Array {
  for (let at = 0; scale && at < scale.length; at += 3) if (distorts(scale, at)) return true;
  return false;
}

/** For each bone, whether the animation ever gives such a scale to it or to one above it. */
export function distortedBones({ bones }: Pick<Model, 'bones'>, frames: AnimationFrames): boolean[] {
  const marks: boolean[] = [];
  bones.forEach(({ parent }, bone) => marks.push(marks[parent] || everDistorts(frames.bones.get(bone)?.scale)));
  return marks;
}

/** Says whether any bone has such a scale at a tick. */
export function distortsAt({ bones }: AnimationFrames): (tick: number) => boolean {
  const scales = [...bones.values()].map(({ scale }) => scale).filter(everDistorts);
  return (tick) => scales.some((scale) => distorts(scale, tick * 3));
}
