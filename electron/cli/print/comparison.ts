import { type AnimationDrift, culpritLabel, driftLevel, formatDrift, largestDrift, PAIRS } from '#core/compare/drift';
import { type ComparedModel, type Comparison, countVisible } from '#core/compare/totals';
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
  const total = `${plural(all.length, 'animation')} in ${plural(models.length, baked ? 'baked model' : 'model')}.`;
  return [
    ...models.flatMap(modelLines),
    ...models.flatMap(({ file, refusals = [] }) =>
      refusals.map((refusal) => `${colour.red('Not loaded:')} ${plain(file)}. ${plain(describeRefusal(refusal))}`),
    ),
    ...unmeasured.map(({ file, reason }) => `${colour.red('Not measured:')} ${plain(file)}. ${plain(reason)}`),
    `${total} More than a pixel from Blockbench: ${java} on Java, ${bedrock} on Bedrock. Between the editions: ${editions}.`,
    ...(!baked && java! + bedrock! > 0 ? [colour.dim('Add --bake to see what baking leaves.')] : []),
  ];
}

function modelLines({ file, animations }: ComparedModel): string[] {
  const drifting = animations.filter(({ drift }) => driftLevel(largestDrift(drift)) !== 'same');
  if (drifting.length === 0) return [];
  const header = HEADER.map((text) => ({ text, paint: colour.dim }));
  const others = animations.length - drifting.length;
  const [heading, ...rows] = tableLines([header, ...drifting.map(rowOf)], [1, 2, 3]);
  return [
    colour.bold(colour.underline(plain(file))),
    `  ${heading}`,
    ...drifting.flatMap((animation, i) => [`  ${rows[i]}`, ...culpritLines(animation)]),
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
    ...PAIRS.map((pair) => {
      const pixels = drift[pair];
      return { text: pixels === null ? '-' : formatDrift(pixels), paint: LEVEL_PAINTS[driftLevel(pixels ?? 0)] };
    }),
    { text: `${plain(worst.bone ?? '')} at tick ${worst.tick}` },
    { text: causes.join(', '), paint: colour.dim },
  ];
}
