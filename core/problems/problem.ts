import { compareText } from '../base/compare-text';
import { CATALOGUE, type Code, type FaultId } from './catalogue';
import type { Edition, Severity } from './entry';

export interface Place {
  bone?: string;
  cube?: string;
  /** Cube names repeat, so this is what finds the cube. */
  cubeUuid?: string;
  face?: string;
  texture?: string;
  animation?: string;
  channel?: string;
  /** Seconds. */
  time?: number;
  effect?: string;
  /** Another file, or the way to a value inside a data file. */
  path?: string;
  line?: number;
  column?: number;
  /** What is particular to this place, such as an amount or an expression. */
  detail?: string;
}

/** One cause in one file, with all its places. This is the shape that `--json` prints. */
export interface Problem {
  code: Code;
  /** Which cause, where the code covers several. */
  fault?: FaultId;
  severity: Severity;
  file: string;
  /** The file is the server's, and its path is from that root. */
  onServer?: true;
  /** What is wrong, and what players will see. */
  message: string;
  /** What to do. */
  fix: string;
  editions: Edition[];
  /** What the server's console says of it, if anything. */
  serverLog?: string;
  places: Place[];
  /** `available`: baking solves this kind. `solved`: baking is on and has solved it, so it no longer counts. */
  baking?: 'available' | 'solved';
  /** It has one safe answer, which `diptych fix` would apply. */
  fixable?: true;
  /** Where it has a few answers instead: each in a few words, such as `Use "hand"`. */
  choices?: string[];
}

export type ProblemDetails<C extends Code = Code> = { fault?: FaultId<C> } & Pick<Problem, 'message' | 'fix'> &
  Partial<Pick<Problem, 'places' | 'serverLog' | 'editions' | 'severity' | 'baking'>>;

/** Makes a problem, with the catalogue's severity and editions unless the details give others. */
export function problem<C extends Code>(code: C, file: string, details: ProblemDetails<NoInfer<C>>): Problem {
  const { severity, editions, bakeable } = CATALOGUE[code];
  return {
    code,
    ...(details.fault && { fault: details.fault }),
    severity,
    file,
    editions: [...editions],
    places: [],
    ...(bakeable && { baking: 'available' }),
    ...details,
  };
}

/** Whether it belongs in totals, the exit status and `--strict`. */
export const counts = (found: Problem): boolean => found.baking !== 'solved';

/** Whether it is solved by writing an item's display model. */
export const isOfDisplaySource = ({ code }: Pick<Problem, 'code'>): boolean =>
  code === 'held-display-missing' || code === 'item-looks-plain' || code === 'display-model-stale';

const SEVERITIES: Severity[] = ['error', 'warning', 'info'];

/** By file, and the gravest first in each. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const rank = ({ severity }: Problem): number => SEVERITIES.indexOf(severity);
  return problems.toSorted((a, b) => compareText(a.file, b.file) || rank(a) - rank(b));
}

/** Whether these problems fail a check or a build. With `strict`, warnings do too. */
export function fails(problems: readonly Problem[], strict = false): boolean {
  return problems.some(
    (found) => counts(found) && (found.severity === 'error' || (strict && found.severity === 'warning')),
  );
}
