import { groupBy } from '#core/base/group';
import { isModelPath } from '#core/files/paths';
import { plain } from '#core/files/text';
import { type FixSummary, RELOAD_REMINDER, type ShownChange, type UndoneFixes } from '#core/fix/summaries';
import { causeOf } from '#core/problems/catalogue';
import type { Problem } from '#core/problems/problem';
import { plural } from '#core/problems/wording';
import { colour, wrapped } from './terminal';

/** `undecided` are the problems that have choices. */
export function fixLines(
  { fixed, files, skipped, noEqual }: FixSummary,
  undecided: Problem[],
  isDryRun = false,
): string[] {
  const outcome = `${isDryRun ? 'Would fix' : 'Fixed'} ${plural(fixed.length, 'problem')} in ${plural(files.length, 'file')}.`;
  return [
    ...files.flatMap(({ file, changes }) => [
      colour.bold(colour.underline(plain(file))),
      ...[...groupBy(changes, causeOf)].flatMap(([cause, alike]) => [
        `  ${colour.dim(cause)}`,
        ...alike.map(changeLine),
      ]),
      '',
    ]),
    ...byFile('FreeMinecraftModels has no equal for these', noEqual, ({ what }) => [what]),
    ...byFile('These have a few answers. Give one to --choose', undecided, (found) =>
      found.choices!.map((choice) => `${found.code}: ${choice}`),
    ),
    ...byFile('Left alone', skipped, ({ reason }) => [reason]),
    files.length === 0 ? 'Nothing was fixed.' : isDryRun ? outcome : `${outcome} "diptych fix --undo" takes that back.`,
    ...(isDryRun ? [] : reminder(files.map(({ file }) => file))),
  ];
}

export function undoLines(undone: UndoneFixes | undefined, isDryRun = false): string[] {
  if (!undone) return ['There is no fix to take back.'];
  const { edited, kept } = undone;
  return [
    colour.bold(`${isDryRun ? 'Would put back' : 'Put back'} ${plural(edited.length, 'file')}`),
    ...edited.map((file) => `  ${plain(file)}`),
    ...kept.map((file) => `${colour.yellow('kept')} ${plain(file)}, which was saved since the fix`),
    ...(isDryRun ? [] : reminder(edited)),
  ];
}

function changeLine({ what, before, after }: ShownChange): string {
  if (before === undefined && after === undefined) return `    ${plain(what)}`;
  return `    ${plain(what)}: ${colour.red(plain(before ?? 'none'))} → ${colour.green(plain(after ?? 'removed'))}`;
}

function byFile<Item extends { file: string }>(
  heading: string,
  items: Item[],
  linesOf: (item: Item) => string[],
): string[] {
  const lines = [...groupBy(items, ({ file }) => file)].flatMap(([file, alike]) => [
    `  ${plain(file)}`,
    ...alike.flatMap(linesOf).map((line) => `    ${plain(line)}`),
  ]);
  return lines.length > 0 ? [colour.bold(heading), ...lines, ''] : [];
}

const reminder = (files: string[]): string[] => (files.some(isModelPath) ? wrapped(RELOAD_REMINDER, 0) : []);
