import type { Scenario } from '#core/server/scenario';
import { emptyScenario, withAction, withSwimming, withWalking } from './recording';

/** A scenario in which a mob comes to play this state by itself. */
export function demonstrationOf(state: string | undefined): Scenario {
  const spawned = emptyScenario('entity');
  const paced = state === 'walk' || state === 'swim' || state === 'ride' ? withWalking(spawned, 0, true) : spawned;
  if (state === 'swim' || state === 'idle.swim') return withSwimming(paced, 0, true);
  if (state === 'ride' || state === 'idle.ride') return withAction(paced, 0, { type: 'steer', on: true });
  if (state === 'attack') return withAction(spawned, 0, { type: 'attack' });
  return state === 'death' ? withAction(spawned, 0, { type: 'kill' }) : paced;
}
