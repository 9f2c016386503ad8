import type { Release } from '../../server/release';
import { RELEASE_2_10 } from '../2.10/release';
import { BEDROCK_2_15 } from './bedrock';
import { IMPORT_2_15 } from './import';
import { PLAIN_NAMING } from './names';
import { ownPackHas } from './own-pack';
import { SIGNED_POSING } from './posing';
import { layeredStates } from './states';
import { TRUE_SAMPLING } from './true-curves';

export const RELEASE_2_15: Release = {
  ...RELEASE_2_10,
  row: '2.15',
  ...IMPORT_2_15,
  ownPackHas,
  ...TRUE_SAMPLING,
  ...SIGNED_POSING,
  states: layeredStates(PLAIN_NAMING),
  entity: { readsWaterAndRider: true, turnsWithInertia: true, hidesBones: true },
  bedrock: BEDROCK_2_15,
};
