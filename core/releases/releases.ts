import { remembered } from '../base/remember';
import type { Release, Row } from '../server/release';
import type { Curves, ServerSettings } from '../settings/settings';
import { EASED_SAMPLING } from './2.10/eased-curve';
import { RELEASE_2_10 } from './2.10/release';
import { RELEASE_2_15 } from './2.15/release';
import { RELEASE_2_16 } from './2.16/release';
import { BLOCKBENCH_SAMPLING } from './blockbench-sampling';
import { rowOf } from './versions';

/** The oldest first. */
export const RELEASES: Readonly<Record<Row, Release>> = {
  '2.10': RELEASE_2_10,
  '2.15': RELEASE_2_15,
  '2.16': RELEASE_2_16,
};

const withCurves = remembered((release: Release): Record<Curves, Release> => ({
  eased: { ...release, ...EASED_SAMPLING },
  blockbench: { ...release, ...BLOCKBENCH_SAMPLING },
}));

/** The release that the settings name, with the sampling that they ask for in place of its own. */
export function releaseOf({ server }: { server: Pick<ServerSettings, 'release' | 'curves'> }): Release {
  const release = RELEASES[rowOf(server.release)];
  return server.curves === 'release' ? release : withCurves(release)[server.curves];
}
