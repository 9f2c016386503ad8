// A Bedrock entity shows one image at a time. So several textures are packed into an atlas, and flipbooks play by
// changing the whole atlas.
import potpack from 'potpack';
import { greatestCommonDivisor } from '../../base/math/scalar';
import { LIMITS } from '../../files/limits';
import { frameSize, usedTextures } from '../../model/faces';
import { type FlipbookStep, stepsOf } from '../../model/flipbook';
import type { Model } from '../../model/model';

/** Each texture's edge is repeated this far, so that a UV on the very edge does not take a neighbour's texel. */
export const MARGIN = 1;
export const MOST_IMAGES = 256;
/** The length of the render controller's array. */
export const MOST_STEPS = 4096;

export interface Atlas {
  width: number;
  height: number;
  /** Where each of the model's textures lies, by index, in pixels from the top left. A lone one is the whole atlas. */
  corners: Map<number, readonly [x: number, y: number]>;
}

/** One round of all the flipbooks that play. */
export interface Reel {
  /** The indices of their textures. */
  playing: number[];
  /** For each image, the frame of each of those. The first image has the top of every strip. */
  images: number[][];
  /** Indices into `images`. */
  steps: number[];
  stepTicks: number;
}

/** The model must have a readable texture. */
export function atlasOf(model: Model): Atlas {
  const used = [...usedTextures(model)];
  if (used.length === 0) used.push(model.textures.findIndex((texture) => texture.image));
  const margin = used.length > 1 ? MARGIN : 0;
  const boxes = used.map((index) => {
    const [width, height] = frameSize(model.textures[index]!);
    return { index, w: width + 2 * margin, h: height + 2 * margin, x: 0, y: 0 };
  });
  const { w: width, h: height } = potpack(boxes);
  return { width, height, corners: new Map(boxes.map(({ index, x, y }) => [index, [x + margin, y + margin]])) };
}

/** Takes the flipbooks in their order, and leaves out each that would take the round past a limit. */
export function reelOf(model: Model, { width, height }: Atlas): Reel {
  const mostImages = Math.min(MOST_IMAGES, LIMITS.imagePixels / (width * height));
  let reel: Reel = { playing: [], images: [[]], steps: [0], stepTicks: 1 };
  for (const index of usedTextures(model)) {
    const { flipbook } = model.textures[index]!;
    const longer = flipbook && joined(reel, index, stepsOf(flipbook));
    if (longer && longer.images.length <= mostImages) reel = longer;
  }
  return reel;
}

function joined(reel: Reel, texture: number, own: readonly FlipbookStep[]): Reel | undefined {
  const isFirst = reel.playing.length === 0;
  const stepTicks = own.reduce((unit, { ticks }) => greatestCommonDivisor(unit, ticks), isFirst ? 0 : reel.stepTicks);
  const ownLength = own.reduce((sum, { ticks }) => sum + ticks, 0) / stepTicks;
  const stretch = isFirst ? 1 : reel.stepTicks / stepTicks;
  const otherLength = reel.steps.length * stretch;
  const length = (ownLength * otherLength) / greatestCommonDivisor(ownLength, otherLength);
  if (length > MOST_STEPS) return undefined;

  const frames = own.flatMap(({ frame, ticks }) => Array<number>(ticks / stepTicks).fill(frame));
  const images = [[...reel.images[0]!, 0]];
  const known = new Map([['0 0', 0]]);
  const steps = Array.from({ length }, (_, step) => {
    const [image, frame] = [reel.steps[Math.floor((step % otherLength) / stretch)]!, frames[step % ownLength]!];
    const key = `${image} ${frame}`;
    if (!known.has(key)) known.set(key, images.push([...reel.images[image]!, frame]) - 1);
    return known.get(key)!;
  });
  return { playing: [...reel.playing, texture], images, steps, stepTicks };
}
