// A plugin can tilt and lift a whole model. On Bedrock a bone above the root does that, from four properties.
import { round } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import { writtenHeights } from '../../model/geometry';
import type { Model } from '../../model/model';
import { nameDispenser } from '../../model/names';
import type { Release } from '../../server/release';
import { NAMESPACE } from '../layout';
import { type Flag, MOST_PROPERTIES, propertyQuery } from './flags';
import { bedrockBoneNames } from './names';

export interface Lean {
  /** Of its animation and its controller. No flag has it. */
  name: string;
  bone: string;
  pivot: Vec3;
}

const NAME = `${NAMESPACE}_lean`;
/** In hundredths of a degree, and of a pixel. */
const QUERIES = ['lean_x', 'lean_y', 'lean_z', 'body_offset'].map((name) => propertyQuery(`${NAMESPACE}:${name}`));
const [X, Y, Z, LIFT] = QUERIES.map((query) => `${query} / 100`);

export const LEAN_TRACK = { rotation: [X, Y, Z], position: [0, LIFT, 0] };
/** ResourcePackManager registers only the properties that a controller names, so this names all four. */
export const IS_LEANING = QUERIES.map((query) => `${query} != 0`).join(' || ');
export const IS_UPRIGHT = QUERIES.map((query) => `${query} == 0`).join(' && ');

/** Gives nothing if the release has no lean, or the flags leave too few properties for it. */
export function leanOf(model: Model, flags: readonly Flag[], { bedrock }: Release): Lean | undefined {
  const properties = Math.ceil(flags.length / bedrock.bitsPerProperty) + QUERIES.length;
  if (!bedrock.leans || properties > MOST_PROPERTIES) return undefined;
  return {
    name: nameDispenser(flags.map(({ name }) => name))(NAME),
    bone: nameDispenser(bedrockBoneNames(model))(NAME),
    pivot: [0, round(middleHeight(model)), 0],
  };
}

function middleHeight(model: Model): number {
  const heights = writtenHeights(model);
  return heights ? (heights.lowest + heights.highest) / 2 : 16;
}
