import type { CostedSummary } from '#core/convert/conversion';
import type { ModelCost } from '#core/convert/cost';
import { formatBytes } from '#core/problems/wording';
import { busiestAnimation } from '#core/project/savings';

export interface CostRow {
  label: string;
  /** Absent without baking, and where baking changes nothing. */
  before?: string;
  now: string;
}

/** `packBytes` are the model's share of the pack, before baking and now. */
export function costRows(summary: CostedSummary, packBytes: { before?: number; now: number }): CostRow[] {
  const row = (label: string, read: (cost: ModelCost) => string | number): CostRow =>
    rowOf(label, summary.costBeforeBaking && String(read(summary.costBeforeBaking)), String(read(summary.cost)));
  const busiest = busiestAnimation(summary.cost);
  return [
    row('Entities', ({ entities }) => entities),
    ...(busiest?.perTick
      ? [row(`Changing in ${busiest.animation}`, (cost) => changingIn(cost, busiest.animation))]
      : []),
    row('Particles at most', ({ particles }) => particles),
    row('Texture memory', ({ textureBytes }) => formatBytes(textureBytes)),
    rowOf(
      'In the pack',
      packBytes.before === undefined ? undefined : formatBytes(packBytes.before),
      formatBytes(packBytes.now),
    ),
  ];
}

export const costLine = ({ label, before, now }: CostRow): string =>
  `${label}: ${before === undefined ? '' : `${before} → `}${now}`;

/** How many entities one animation changes in a tick. */
export function changingRow({ cost, costBeforeBaking }: CostedSummary, animation: string): CostRow {
  const before = costBeforeBaking && changingIn(costBeforeBaking, animation);
  return rowOf('Entities changing', before, changingIn(cost, animation));
}

const changingIn = ({ changing }: ModelCost, name: string): string =>
  `${changing.find(({ animation }) => animation === name)?.perTick ?? 0} a tick`;

const rowOf = (label: string, before: string | undefined, now: string): CostRow =>
  before === undefined || before === now ? { label, now } : { label, before, now };
