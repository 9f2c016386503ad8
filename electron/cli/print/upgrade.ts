import { plain } from '#core/files/text';
import { causeOf, titleOf } from '#core/problems/catalogue';
import type { Problem } from '#core/problems/problem';
import { plural } from '#core/problems/wording';
import type { UpgradeOutlook } from '#core/project/upgrade';
import { problemLines } from './problems';
import { colour } from './terminal';

/** What is about to go wrong in full, and what gets better in a line each. */
export function upgradeLines({ from, to, lost, gained, starts, changes, stops }: UpgradeOutlook): string[] {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [colour.bold(`${heading} on ${to}`), '', ...lines] : [];
  const totals = [
    lost.length > 0 && colour.red(`${plural(lost.length, 'model')} would no longer load`),
    gained.length > 0 && `${plural(gained.length, 'model')} would load at last`,
    starts.length > 0 && `${plural(starts.length, 'problem')} would start`,
    changes.length > 0 && `${plural(changes.length, 'problem')} would change`,
    stops.length > 0 && `${plural(stops.length, 'problem')} would stop`,
  ].filter(Boolean);
  return [
    ...section('Would no longer load', problemLines(lost.flatMap(({ problems }) => problems))),
    ...section('Would start going wrong', problemLines(starts)),
    ...section('Would go wrong differently', problemLines(changes.map(({ after }) => after))),
    ...section('Would load at last', briefly(gained.flatMap(({ problems }) => problems))),
    ...section('Would stop going wrong', briefly(stops)),
    `From FreeMinecraftModels ${from} to ${to}: ${totals.join(', ') || 'nothing would change'}.`,
  ];
}

function briefly(problems: readonly Problem[]): string[] {
  const lines = problems.map(
    (found) => `  ${plain(found.file)}: ${titleOf(found)} ${colour.dim(`(${causeOf(found)})`)}`,
  );
  return lines.length > 0 ? [...lines, ''] : [];
}
