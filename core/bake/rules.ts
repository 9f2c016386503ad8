import { releaseOf } from '../releases/releases';
import type { ModelSettings } from '../settings/settings';

/** What a model must be baked for. Plain data, and alike for releases that need the same. */
export interface BakingRules {
  /** Whether quarter turns, uneven scale and flat bones need working round. */
  misreadsAngles: boolean;
  /** Whether the keys of two animations are added up. */
  layered: boolean;
  /** Whether the cubes' heights as written place the nameplate and the lean's pivot. */
  placesByHeights: boolean;
  /** The queries that both editions answer in every tick. */
  liveQueries: readonly string[];
  /** Whether Bedrock follows curves between keys with Molang. The server's own pack joins them by straight lines. */
  liveCurves: boolean;
  /** Whether it is compacted. Cubes then turn about all three axes, meshes are drawn, and bones are merged. */
  compact?: true;
  /** Names of the bones that compacting leaves alone. */
  keepBones?: readonly string[];
}

export function bakingRules(settings: ModelSettings): BakingRules {
  const { misreadsAngles, states, placesByHeights, liveQueries } = releaseOf(settings);
  const liveCurves = liveQueries.length > 0 && settings.server.pack !== 'own';
  return {
    misreadsAngles,
    layered: states.layered,
    placesByHeights,
    liveQueries,
    liveCurves,
    ...(settings.compact && { compact: true, keepBones: settings.keepBones }),
  };
}
