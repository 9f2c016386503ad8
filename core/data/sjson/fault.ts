import { LIMITS } from '../../files/limits';
import type { Code } from '../../problems/catalogue';
import type { Severity } from '../../problems/entry';
import { type Place, type Problem, problem } from '../../problems/problem';
import { plural } from '../../problems/wording';
import { type Span, type ValuePath, pathText } from './tree';

/** Something wrong at one spot of a text. An editor marks it there; `problemsOf` lists it. */
export interface Fault {
  code: Code;
  message: string;
  fix: string;
  span: Span;
  path: ValuePath;
  /** The names that would do at `span`, where it holds an unknown key or choice. */
  known?: readonly string[];
  /** Absent for the code's usual severity. */
  severity?: Severity;
  /** On the last that is kept of its kind: how many more there are. */
  unlisted?: number;
}

/** Keeps the first faults of each kind, and counts the rest without putting them into words. */
export class FaultList {
  readonly kept: Fault[] = [];
  private readonly kinds = new Map<string, Fault[]>();

  add(code: Code, details: () => Omit<Fault, 'code' | 'severity'>, severity?: Severity): void {
    const kind = severity ? `${code} ${severity}` : code;
    const alike = this.kinds.get(kind) ?? [];
    if (alike.length >= LIMITS.dataFaults) {
      const last = alike.at(-1)!;
      last.unlisted = (last.unlisted ?? 0) + 1;
      return;
    }
    const fault = { code, ...details(), ...(severity && { severity }) };
    this.kinds.set(kind, alike);
    alike.push(fault);
    this.kept.push(fault);
  }
}

const MOST_LISTED_APART = 100;

/** A problem for each fault, in the file's order. Past a hundred, the rest of each code share one. */
export function problemsOf(file: string, faults: readonly Fault[]): Problem[] {
  const ordered = faults.toSorted((a, b) => a.span.start - b.span.start);
  const problems = ordered
    .slice(0, MOST_LISTED_APART)
    .map((fault) => problemAt(file, fault, fault.message, [placeOf(fault)]));

  const rest = ordered.slice(MOST_LISTED_APART);
  for (const code of new Set(rest.map((fault) => fault.code))) {
    const faults = rest.filter((fault) => fault.code === code);
    const places = faults.map((fault) => ({ ...placeOf(fault), detail: fault.message }));
    const gravest = faults.find((fault) => !fault.severity) ?? faults[0]!;
    const unlisted = faults.reduce((sum, fault) => sum + (fault.unlisted ?? 0), 0);
    const cut = unlisted > 0 ? ` The first ${faults.length} are listed.` : '';
    const message = `${plural(faults.length + unlisted, 'more fault')} of this kind.${cut}`;
    problems.push(problemAt(file, gravest, message, places));
  }
  return problems;
}

function problemAt(file: string, { code, fix, severity }: Fault, message: string, places: Place[]): Problem {
  return problem(code, file, { message, fix, places, ...(severity && { severity }) });
}

function placeOf({ span, path }: Fault): Place {
  return { ...(path.length > 0 && { path: pathText(path) }), line: span.line, column: span.column };
}
