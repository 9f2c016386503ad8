import type { Animation } from '../../model/animation';
import { javaNumber } from './key-text';

/** The server takes a number, and does not clamp it. Anything else means 1. */
export const blendWeightOf = ({ blendWeight }: Animation): number => javaNumber(blendWeight) ?? 1;
