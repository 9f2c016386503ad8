import { plain } from '#core/files/text';
import { placeLabel } from '#core/model/place-label';
import { causeOf } from '#core/problems/catalogue';
import type { Severity } from '#core/problems/entry';
import { type Problem, counts, inOrder } from '#core/problems/problem';
import { nextSteps } from '#core/problems/triage';
import { plural } from '#core/problems/wording';
import { colour, wrapped } from './terminal';

const SHOWN_PLACES = 3;
const INDENT = 4;

export const SEVERITY_MARKS = {
  error: { mark: '✖', paint: colour.red, one: 'error' },
  warning: { mark: '▲', paint: colour.yellow, one: 'warning' },
  info: { mark: '•', paint: colour.blue, one: 'note' },
} satisfies Record<Severity, unknown>;

/** Problems for a person to read, grouped by file. Those that baking has solved are only counted, in the summary. */
export function problemLines(problems: readonly Problem[]): string[] {
  return inOrder(problems.filter(counts)).flatMap((found, i, all) => [
    ...(all[i - 1]?.file === found.file ? [] : [headingOf(found)]),
    ...linesOf(found),
    ...(all[i + 1]?.file === found.file ? [] : ['']),
  ]);
}

/** `49 models: 2 errors, 1 warning`. */
export function summaryOf(models: number, problems: readonly Problem[]): string {
  const counted = problems.filter(counts);
  const totals = Object.entries(SEVERITY_MARKS).flatMap(([severity, { paint, one }]) => {
    const total = counted.filter((found) => found.severity === severity).length;
    return total > 0 ? [paint(plural(total, one))] : [];
  });
  const { solved, bake: bakeable } = nextSteps(problems);
  const fixable = counted.filter((found) => found.fixable).length;
  return [
    `${plural(models, 'model')}: ${totals.join(', ') || colour.green('no problems')}.`,
    ...(solved > 0 ? [`Baking solved ${solved}${counted.length > 0 ? ' more' : ''}.`] : []),
    ...(bakeable > 0 ? [`Baking can solve ${bakeable}.`] : []),
    ...(fixable > 0 ? [`"diptych fix" can solve ${fixable}.`] : []),
  ].join(' ');
}

const headingOf = ({ file, onServer }: Problem): string =>
  colour.bold(colour.underline(plain(file))) + (onServer ? colour.dim(' (on the server)') : '');

function linesOf({ severity, code, fault, editions, message, fix, places }: Problem): string[] {
  const { mark, paint, one } = SEVERITY_MARKS[severity];
  const only = editions.length === 1 ? ` (${editions[0] === 'java' ? 'Java' : 'Bedrock'})` : '';
  const labels = [...new Set(places.map(placeLabel))].filter(Boolean);
  const shown = labels.length > SHOWN_PLACES + 1 ? labels.slice(0, SHOWN_PLACES) : labels;
  const more = labels.length > shown.length ? [`and ${labels.length - shown.length} more places`] : [];
  return [
    `  ${paint(`${mark} ${one}`)} ${colour.dim(causeOf({ code, fault }) + only)}`,
    ...wrapped(plain(message), INDENT),
    ...[...shown.map((label) => `at ${label}`), ...more]
      .flatMap((line) => wrapped(plain(line), INDENT + 2))
      .map(colour.dim),
    ...(fix ? wrapped(`→ ${plain(fix)}`, INDENT).map(colour.cyan) : []),
  ];
}
