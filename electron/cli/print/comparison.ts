import {
  type AnimationDrift,
  culpritLabel,
  type Drift,
  driftLevel,
  effectCauses,
  formatDrift,
  largestOfAll,
  PAIRS,
  worstEffectLabel,
} from '#core/compare/drift';
import { type ComparedModel, type Comparison, countVisible, countVisibleEffects } from '#core/compare/totals';
import { plain } from '#core/files/text';
import { describeRefusal } from '#core/pack/refusal';
import { plural } from '#core/problems/wording';
import { type Cell, tableLines } from './table';
import { colour } from './terminal';

const LEVEL_PAINTS = { same: colour.dim, slight: colour.yellow, visible: colour.red };
const HEADER = ['px', 'Java', 'Bedrock', 'Editions', 'Worst', 'Causes'];
const CULPRITS_LISTED = 3;

/** Lists the animations that drift, and only counts the others. */
export function comparisonLines({ models, unmeasured, baked }: Comparison): string[] {
  const all = models.flatMap(({ animations }) => animations);
  const [java, bedrock, editions] = PAIRS.map((pair) => countVisible(all, pair));
  const withEffects = all.filter(({ effectDrift }) => effectDrift).length;
  const inEffects = PAIRS.map((pair) => countVisibleEffects(all, pair));
  const total = `${plural(all.length, 'animation')} in ${plural(models.length, baked ? 'baked model' : 'model')}.`;
  return [
    ...models.flatMap(modelLines),
    ...models.flatMap(({ file, refusals = [] }) =>
      refusals.map((refusal) => `${colour.red('Not loaded:')} ${plain(file)}. ${plain(describeRefusal(refusal))}`),
    ),
    ...unmeasured.map(({ file, reason }) => `${colour.red('Not measured:')} ${plain(file)}. ${plain(reason)}`),
    `${total} More than a pixel from Blockbench: ${java} on Java, ${bedrock} on Bedrock. Between the editions: ${editions}.`,
    ...(withEffects > 0
      ? [
          `Effects in ${plural(withEffects, 'animation')}. More than a pixel from Blockbench: ${inEffects[0]} on Java, ${inEffects[1]} on Bedrock. Between the editions: ${inEffects[2]}.`,
        ]
      : []),
    ...(!baked && java! + bedrock! + inEffects[0]! > 0 ? [colour.dim('Add --bake to see what baking leaves.')] : []),
  ];
}

function modelLines({ file, animations }: ComparedModel): string[] {
  const drifting = animations.filter((animation) => driftLevel(largestOfAll(animation)) !== 'same');
  if (drifting.length === 0) return [];
  const header = HEADER.map((text) => ({ text, paint: colour.dim }));
  const others = animations.length - drifting.length;
  const [heading, ...rows] = tableLines(
    [header, ...drifting.flatMap((animation) => [rowOf(animation), ...effectRows(animation)])],
    [1, 2, 3],
  );
  return [
    colour.bold(colour.underline(plain(file))),
    `  ${heading}`,
    ...drifting.flatMap((animation) => [
      `  ${rows.shift()}`,
      ...culpritLines(animation),
      ...(animation.effectDrift ? [`  ${rows.shift()}`] : []),
    ]),
    ...(others > 0 ? [colour.dim(`  ${others} more within a quarter of a pixel`)] : []),
    '',
  ];
}

function culpritLines({ culprits = [] }: AnimationDrift): string[] {
  return culprits
    .slice(0, CULPRITS_LISTED)
    .map((one) =>
      colour.dim(`    ${formatDrift(one.pixels).padStart(4)} px from ${plain(culpritLabel(one))} (${one.code})`),
    );
}

function rowOf({ name, drift, worst, causes }: AnimationDrift): Cell[] {
  return [
    { text: plain(name) },
    ...figuresOf(drift),
    { text: worst.bone === null ? '' : `${plain(worst.bone)} at tick ${worst.tick}` },
    { text: causes.join(', '), paint: colour.dim },
  ];
}

function effectRows(animation: AnimationDrift): Cell[][] {
  const { effectDrift, worstEffect } = animation;
  if (!effectDrift) return [];
  const worst = { text: worstEffect ? plain(worstEffectLabel(worstEffect)) : '' };
  const causes = { text: effectCauses(animation).join(', '), paint: colour.dim };
  return [[{ text: '  effects', paint: colour.dim }, ...figuresOf(effectDrift), worst, causes]];
}

const figuresOf = (drift: Drift): Cell[] =>
  PAIRS.map((pair) => drift[pair]).map((pixels) => ({
    text: pixels === null ? '-' : formatDrift(pixels),
    paint: LEVEL_PAINTS[driftLevel(pixels ?? 0)],
  }));
