// Which rest angles and keys bring a bone to a quarter turn. No one of them need be 90°.
import { type AnimationFrames, frameAt } from '../animation/frames';
import { keysAround, timesOf } from '../animation/keys-around';
import { type Affine, identity, productOf, rotationOf } from '../base/math/affine';
import { round } from '../base/math/scalar';
import { AXES, perAxis, type Vec3, ZERO } from '../base/math/vector';
import { TICKS_PER_SECOND } from '../model/animation';
import type { Model } from '../model/model';
import { isHeadName } from '../model/names';
import { formatTimes, quote } from '../problems/wording';

/** In degrees: enough to leave a quarter turn, and too little to see. */
export const NUDGE = 0.1;
const MOST_TERMS = 6;

export interface TurnedModel {
  model: Model;
  /** Without them the model is at rest. */
  frames?: AnimationFrames;
  tick: number;
  /** Each bone's rotation in model space. */
  turns: readonly Affine[];
}

/** Such as `its rest angle of 20° about X plus its key of 70° about X at 0.5 s`: the angles whose nudge `cures` it. */
export function anglesBehind(
  { model, frames, tick, turns }: TurnedModel,
  last: number,
  cures: (turn: Affine) => boolean,
): string {
  const [decisive, all]: [string[], string[]] = [[], []];
  let below = identity();
  for (let index = last; index > 0 && !isHeadName(model.bones[index]!.name);) {
    const { name, parent, rotation: rest } = model.bones[index]!;
    const keyed = frames?.bones.get(index)?.rotation;
    const parts = [rest, keyed ? frameAt(keyed, tick) : ZERO];
    const owner = index === last ? 'its' : `${quote(name)}’s`;
    parts.forEach((angles, part) => {
      for (const axis of AXES.filter((each) => Math.abs(angles[each]) > 1e-6)) {
        const angle = `${round(angles[axis], 2)}° about ${'XYZ'[axis]}`;
        const term = `${owner} ${part === 0 ? `rest angle of ${angle}` : keysGiving(angle, frames!, name, tick)}`;
        const nudged: Vec3 = perAxis((each) => angles[each] - (each === axis ? NUDGE : 0));
        all.push(term);
        if (cures(productOf(turns[parent]!, ...parts.with(part, nudged).map(rotationOf), below))) decisive.push(term);
      }
    });
    below = productOf(...parts.map(rotationOf), below);
    index = parent;
  }
  const terms = decisive.length > 0 ? decisive : all;
  const more = terms.length > MOST_TERMS ? [`${terms.length - MOST_TERMS} more`] : [];
  return [...terms.slice(0, MOST_TERMS), ...more].join(' plus ');
}

function keysGiving(angle: string, { animation }: AnimationFrames, bone: string, tick: number): string {
  const track = animation.tracks.findLast(({ name, target }) => name === bone && target === 'bone');
  const times = timesOf(keysAround(track?.keys.rotation ?? [], tick / TICKS_PER_SECOND));
  return times.length === 1
    ? `key of ${angle} at ${formatTimes(times)}`
    : `${angle} between keys at ${formatTimes(times)}`;
}
