// A plain figure with a player's proportions, for scale and to hold items. It faces −Z, as models do.
import { type Affine, identity, IDENTITY, rotate, scale, translate } from '../../base/math/affine';
import { RADIANS_PER_DEGREE } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import { SIDES } from '../../model/model';
import { type BoxFace, boxQuads, type Mesh, type MeshTexture } from './mesh';

export const FIGURE_BONES = ['head', 'body', 'rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const;
type FigureBone = (typeof FIGURE_BONES)[number];

const PLAYER_SCALE = 0.9375;

const PALETTE: MeshTexture[] = [{ colour: [186, 190, 200] }, { colour: [122, 130, 150] }, { colour: [82, 88, 106] }];
const [SKIN, SHIRT, TROUSERS] = [0, 1, 2];

const BOXES: readonly (readonly [FigureBone, from: Vec3, to: Vec3, colour: number])[] = [
  ['head', [-4, 0, -4], [4, 8, 4], SKIN],
  ['head', [-3, 3, -4.1], [-1, 4, -4], TROUSERS],
  ['head', [1, 3, -4.1], [3, 4, -4], TROUSERS],
  ['body', [-4, -12, -2], [4, 0, 2], SHIRT],
  ['rightArm', [-1, -3, -2], [3, 2, 2], SHIRT],
  ['rightArm', [-1, -10, -2], [3, -3, 2], SKIN],
  ['leftArm', [-3, -3, -2], [1, 2, 2], SHIRT],
  ['leftArm', [-3, -10, -2], [1, -3, 2], SKIN],
  ['rightLeg', [-1.9, -12, -2], [1.9, 0, 2], TROUSERS],
  ['leftLeg', [-1.9, -12, -2], [1.9, 0, 2], TROUSERS],
];

export function figureMesh(): Mesh {
  const quads = BOXES.flatMap(([bone, from, to, texture]) => {
    const faces = SIDES.map((side): BoxFace => ({ side, uv: [0, 0, 1, 1], rotation: 0, texture }));
    return boxQuads(FIGURE_BONES.indexOf(bone), { from, to }, IDENTITY, faces);
  });
  return { quads, textures: PALETTE };
}

interface FigureStance {
  sneaking?: boolean;
  /** The arm that is lifted a little to hold an item. */
  holding?: 'right' | 'left';
}

/** A matrix for each of `FIGURE_BONES`, with the feet at the origin. */
export function figurePose({ sneaking, holding }: FigureStance = {}): Affine[] {
  const crouch = sneaking ? 1 : 0;
  const joint = (x: number, y: number, z: number, degrees: number): Affine => {
    const m = scale(translate(identity(), 0, -2 * crouch, 0), PLAYER_SCALE, PLAYER_SCALE, PLAYER_SCALE);
    return rotate(translate(m, x, y, z), degrees, 0, 0);
  };
  const arm = (side: 'right' | 'left', x: number): Affine =>
    joint(x, 22 - 3.2 * crouch, 0, (holding === side ? 18 : 0) - (0.4 * crouch) / RADIANS_PER_DEGREE);
  return [
    joint(0, 24 - 4.2 * crouch, 0, 0),
    joint(0, 24 - 3.2 * crouch, 0, (-0.5 * crouch) / RADIANS_PER_DEGREE),
    arm('right', 5),
    arm('left', -5),
    joint(2, 12, 4 * crouch, 0),
    joint(-2, 12, 4 * crouch, 0),
  ];
}
