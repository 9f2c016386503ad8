// Finds a preview's animations, and matches the source's with the served ones.
import { remembered } from '../../base/remember';
import type { Animation } from '../../model/animation';
import type { Model } from '../../model/model';
import type { Preview } from '../preview';

const byIndex = remembered(({ animations }: Model) => new Map(animations.map((each) => [each.index, each])));
const byName = remembered(({ animations }: Model) => new Map(animations.map((each) => [each.name, each])));

/** `index` is its place in the file. */
export const animationAt = (model: Model, index: number): Animation | undefined => byIndex(model).get(index);

/** Of equal names the later counts, as on the server. */
export const animationNamed = (model: Model, name: string): Animation | undefined => byName(model).get(name);

/** Baking may drop an animation whose name is taken, so places alone do not match the two models. */
export function servedAnimation({ source, served }: Preview, index: number): Animation | undefined {
  const wanted = animationAt(source, index);
  if (!wanted) return undefined;
  const inItsPlace = animationAt(served, index);
  return inItsPlace?.name === wanted.name ? inItsPlace : animationNamed(served, wanted.name);
}
