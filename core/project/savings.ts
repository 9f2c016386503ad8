import type { ModelCost } from '../convert/cost';
import { formatBytes, plural } from '../problems/wording';

/** A 512 px square. */
const LARGE_TEXTURES = 2 ** 20;

/** The animation in which most entities change. */
export const busiestAnimation = ({ changing }: ModelCost): ModelCost['changing'][number] | undefined =>
  changing.reduce((most, each) => (each.perTick > most!.perTick ? each : most), changing[0]);

/**
 * The one change that would spare the server most entities, or else a client most memory. Once a model is `compacted`,
 * the entities that are still apart have to be.
 */
export function largestSaving(cost: ModelCost, compacted: boolean): { entities: number; advice: string } | undefined {
  const still = compacted ? 0 : cost.stillEntities;
  const idle = cost.changing.find(({ animation }) => animation === 'idle');
  const inIdle = Math.round(idle?.perTick ?? 0);
  const [largest] = [
    {
      entities: still,
      advice: `Compact it: up to ${still} of its ${plural(cost.entities, 'entity', 'entities')} never move apart from another.`,
    },
    {
      entities: cost.particles,
      advice: `Emit fewer or shorter-lived particles: up to ${cost.particles} are in the air, and each is an entity on Java.`,
    },
    {
      // A calmer idle spares their updates, and not the entities, so it counts for half.
      entities: inIdle / 2,
      advice: `Move fewer bones in "idle", which plays most of the time: it changes ${plural(inIdle, 'entity', 'entities')} a tick.`,
    },
  ].sort((a, b) => b.entities - a.entities);
  if (largest!.entities > 1) return largest;
  if (cost.textureBytes <= LARGE_TEXTURES) return undefined;
  return {
    entities: 0,
    advice: `Shrink its textures: they take ${formatBytes(cost.textureBytes)} of every client’s memory.`,
  };
}
