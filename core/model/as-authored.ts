import { ZERO } from '../math/vector';
import type { Model } from './model';

/** In a Java block model, a group's stored rotation does nothing in Blockbench. The server applies it all the same. */
export const groupsTurnInBlockbench = ({ format }: Pick<Model, 'format'>): boolean => format !== 'java_block';

/** The model as its author saw it. */
export function asAuthored(model: Model): Model {
  if (groupsTurnInBlockbench(model)) return model;
  return { ...model, bones: model.bones.map((bone) => ({ ...bone, rotation: ZERO })) };
}
