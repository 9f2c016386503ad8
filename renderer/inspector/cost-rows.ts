import type { ModelSummary } from '#core/convert/conversion';
import type { ModelCost } from '#core/convert/cost';
import { formatBytes } from '#core/problems/wording';
import { busiestAnimation } from '#core/project/savings';

export interface CostRow {
  label: string;
  /** Absent without baking, and where baking changes nothing. */
  before?: string;
  now: string;
  /** Of both figures. It is written once, after them. */
  unit?: string;
}

/** `packBytes` are the model's share of the pack, before baking and now. */
export function costRows(summary: ModelSummary, packBytes: { before?: number; now: number }): CostRow[] {
  const row = (label: string, read: (cost: ModelCost) => string | number): CostRow =>
    rowOf(label, summary.costBeforeBaking && String(read(summary.costBeforeBaking)), String(read(summary.cost)));
  const busiest = busiestAnimation(summary.cost);
  return [
    row('Entities', ({ entities }) => entities),
    ...(busiest?.perTick
      ? [{ ...changingRow(summary, busiest.animation), label: `Changing in ${busiest.animation}` }]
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

export const costLine = ({ label, before, now, unit }: CostRow): string =>
  `${label}: ${before === undefined ? '' : `${before} → `}${now}${unit ? ` ${unit}` : ''}`;

/** How many entities one animation changes in a tick. */
export function changingRow({ cost, costBeforeBaking }: ModelSummary, animation: string): CostRow {
  const before = costBeforeBaking && changingIn(costBeforeBaking, animation);
  return { ...rowOf('Entities changing', before, changingIn(cost, animation)), unit: 'a tick' };
}

const changingIn = ({ changing }: ModelCost, name: string): string =>
  String(changing.find(({ animation }) => animation === name)?.perTick ?? 0);

const rowOf = (label: string, before: string | undefined, now: string): CostRow =>
  before === undefined || before === now ? { label, now } : { label, before, now };
