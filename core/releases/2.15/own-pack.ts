import type { PackFault, Release } from '../../server/release';

const FIXED: readonly PackFault[] = ['texture-names', 'hold-dropped'];

/** How this release writes a cube is not known. */
const UNCONFIRMED: readonly PackFault[] = [
  'rotation-axes',
  'rotation-past-45',
  'rotation-steps',
  'face-missing',
  'unexported-cube-drawn',
];

export const ownPackHas: Release['ownPackHas'] = (fault) =>
  FIXED.includes(fault) ? 'no' : UNCONFIRMED.includes(fault) ? 'unconfirmed' : 'yes';
