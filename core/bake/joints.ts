// Blockbench and Bedrock add a key's angles to the rest angles; the server multiplies the two rotations.
// The two agree unless a rest angle has to pass an animated one that acts after it. So where one would, the joint is
// split by axis into nested bones. A bone without cubes costs the server no entity, and the keys stay the author's.
import type { ChannelFrames } from '../animation/frames';
import { type Axis, perAxis } from '../base/math/vector';
import type { Joint, BoneMotion } from './rig';

/** In degrees. */
const NEGLIGIBLE = 0.005;

export type Level = Required<Pick<Joint, 'rotation' | 'motion'>>;

/** A joint as one to three nested levels, the outermost first, on each of which adding and multiplying agree. */
export function agreeingLevels({ rotation, motion }: Level): Level[] {
  const isAnimated = (axis: Axis): boolean =>
    motion.some((frames) => frames?.rotation?.some((angle, i) => i % 3 === axis && Math.abs(angle) > NEGLIGIBLE));

  const groups: Axis[][] = [[2]];
  for (const axis of [1, 0] as const) {
    const outer = groups.at(-1)!;
    if (Math.abs(rotation[axis]) > NEGLIGIBLE && outer.some(isAnimated)) groups.push([axis]);
    else outer.push(axis);
  }
  if (groups.length === 1) return [{ rotation, motion }];

  return groups.map((axes, level) => ({
    rotation: perAxis((axis) => (axes.includes(axis) ? rotation[axis] : 0)),
    motion: share(motion, (frames) => ({
      rotation: frames.rotation?.map((angle, i) => (axes.includes((i % 3) as Axis) ? angle : 0)),
      position: level === 0 ? frames.position : undefined,
      scale: level === groups.length - 1 ? frames.scale : undefined,
    })),
  }));
}

/** Part of a motion. */
export const share = (motion: BoneMotion, part: (frames: ChannelFrames) => ChannelFrames): BoneMotion =>
  motion.map((frames) => frames && part(frames));
