import type { ModelEntry } from '#core/contract/project';
import type { ModelCost } from '#core/convert/cost';
import { formatBytes, plural } from '#core/problems/wording';
import { shippedModels } from '#core/project/packed-model';
import { busiestAnimation } from '#core/project/savings';
import type { WorstDrift } from '../compare/worst-drifts';
import type { Tally } from '../problems/tally';

/** What the overview shows of a model. */
export interface Card {
  model: ModelEntry;
  tally: Tally | undefined;
  /** It is sound, and yet not in the pack: mostly because another file has its id. */
  displaced: boolean;
  /** The setting `include` leaves it out. */
  excluded: boolean;
  /** Asking has it measured. */
  drift(): WorstDrift;
  /** Known once `drift` is. */
  effectDrift(): number | undefined;
}

export function displacedFiles(models: readonly ModelEntry[], leftOut: readonly string[] = []): Set<string> {
  const unloaded = new Set(leftOut);
  const shipped = new Set(shippedModels(models.filter(({ file }) => !unloaded.has(file))));
  return new Set(models.filter((model) => model.summary && !shipped.has(model)).map(({ file }) => file));
}

const packBytes = ({ model, displaced, excluded }: Card): number =>
  displaced || excluded ? 0 : (model.packBytes ?? 0);
const byCost =
  (count: (cost: ModelCost) => number) =>
  ({ model }: Card): number =>
    model.summary ? count(model.summary.cost) : 0;
const pixelsOf = (drift: WorstDrift): number => (typeof drift === 'number' ? drift : -1);

/** Such as `2 models · 5.1 kB in the pack · 1 duplicate left out`. */
export function totalsOf(cards: readonly Card[]): string {
  const duplicates = cards.filter(({ displaced }) => displaced).length;
  const others = cards.filter(({ excluded }) => excluded).length;
  const bytes = cards.reduce((sum, card) => sum + packBytes(card), 0);
  return [
    plural(cards.length - duplicates - others, 'model'),
    `${formatBytes(bytes)} in the pack`,
    ...(duplicates > 0 ? [`${plural(duplicates, 'duplicate')} left out`] : []),
    ...(others > 0 ? [`${others} not included`] : []),
  ].join(' · ');
}

/** Each gives a number, and the largest comes first. Ties stay in order of name. */
export const ORDERS = {
  name: { label: 'By name', weigh: () => 0 },
  problems: { label: 'Most problems', weigh: ({ tally }) => (tally ? 1000 * tally.error + tally.warning : 0) },
  drift: {
    label: 'Most drift',
    weigh: ({ drift, effectDrift }) => Math.max(pixelsOf(drift()), pixelsOf(effectDrift())),
  },
  bones: { label: 'Most bones', weigh: byCost(({ entities }) => entities) },
  changing: { label: 'Most bones moving', weigh: byCost((cost) => busiestAnimation(cost)?.perTick ?? 0) },
  particles: { label: 'Most particles', weigh: byCost(({ particles }) => particles) },
  textures: { label: 'Most texture memory', weigh: byCost(({ textureBytes }) => textureBytes) },
  size: { label: 'Largest in the pack', weigh: packBytes },
} satisfies Record<string, { label: string; weigh: (card: Card) => number }>;

export const FILTERS = {
  all: { label: 'All models', keeps: () => true },
  errors: { label: 'With errors', keeps: ({ tally }) => Boolean(tally?.error) },
  problems: { label: 'With errors or warnings', keeps: ({ tally }) => Boolean(tally?.error || tally?.warning) },
  clean: { label: 'Clean', keeps: ({ model, tally }) => model.status === 'ready' && !tally?.error && !tally?.warning },
  animated: { label: 'Animated', keeps: ({ model }) => Boolean(model.summary?.animations.length) },
} satisfies Record<string, { label: string; keeps: (card: Card) => boolean }>;

export function selectOptions<Key extends string>(
  table: Record<Key, { label: string }>,
): { value: Key; label: string }[] {
  return (Object.keys(table) as Key[]).map((value) => ({ value, label: table[value].label }));
}
