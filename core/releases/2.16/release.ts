import type { Release } from '../../server/release';
import { RELEASE_2_15 } from '../2.15/release';
import { layeredStates } from '../2.15/states';
import { DOTTED_NAMING } from './names';

export const RELEASE_2_16: Release = {
  ...RELEASE_2_15,
  row: '2.16',
  ownPackHas: (fault) => (fault === 'signs-inverted' ? 'no' : RELEASE_2_15.ownPackHas(fault)),
  states: layeredStates(DOTTED_NAMING),
  bedrock: {
    ...RELEASE_2_15.bedrock,
    bitsPerProperty: 19,
    otherBitsPerProperty: 24,
    hideableBones: ['saddle', 'fish'],
  },
};
