import type { Release } from '../../server/release';
import { EASED_SAMPLING } from './eased-curve';
import { UNSIGNED_POSING } from './entity-transform';
import { IMPORT_2_10 } from './import';
import { SINGLE_LAYER_STATES } from './machine';

export const RELEASE_2_10: Release = {
  row: '2.10',
  ...IMPORT_2_10,
  ownPackHas: () => 'yes',
  ...EASED_SAMPLING,
  ...UNSIGNED_POSING,
  states: SINGLE_LAYER_STATES,
  entity: { readsWaterAndRider: false, turnsWithInertia: false, hidesBones: false },
  bedrock: {
    // Molang numbers are 32-bit floats, which hold 24 bits exactly.
    bitsPerProperty: 24,
    ignoresCase: false,
    playedFirst: [],
    hideableBones: [],
    leans: false,
    losesRenamedControllers: true,
    fadeSeconds: () => 0.1,
  },
};
