import { type Affine, columnLength } from '../../base/math/affine';

/** Within `margin` radians of ±90° about X or Y, where reading the angles breaks down. */
export function isNearQuarterTurn(m: Readonly<Affine>, margin: number): boolean {
  const alongX = margin * columnLength(m, 0);
  const aboutX = Math.abs(m[8]) < alongX && Math.abs(m[10]) < margin * columnLength(m, 2);
  return aboutX || (Math.abs(m[0]) < alongX && Math.abs(m[4]) < alongX);
}

/** With its Y axis level, a bone is at ±90° about X at some yaw. Props stand at just such round yaws. */
export const liesOnItsSide = (m: Readonly<Affine>, margin: number): boolean =>
  Math.abs(m[5]) < margin * columnLength(m, 1);
