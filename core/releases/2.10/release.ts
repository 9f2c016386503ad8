import type { Release } from '../../server/release';
import { EASED_SAMPLING } from './eased-curve';
import { drawAsEntity } from './entity-transform';

export const RELEASE_2_10: Release = {
  row: '2.10',
  ...EASED_SAMPLING,
  drawAsEntity,
  bedrock: {
    // Molang numbers are 32-bit floats, which hold 24 bits exactly.
    bitsPerProperty: 24,
    fadeSeconds: () => 0.1,
  },
};
