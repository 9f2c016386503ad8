// Which of a project's problems decide the exit status, and which are printed.
import { basename, resolve } from 'node:path';
import { plain } from '#core/files/text';
import type { Severity } from '#core/problems/entry';
import { type Problem, counts, fails, inOrder } from '#core/problems/problem';
import { plural } from '#core/problems/wording';
import { readBaseline } from './baseline';
import { annotationLines } from './print/annotations';
import { colour, print } from './print/terminal';

export interface VerdictFlags {
  strict?: boolean;
  baseline?: string;
  severity?: Exclude<Severity, 'info'>;
  annotate?: boolean;
  json?: boolean;
}

interface JudgedProject {
  folder: string;
  name: string;
}

export interface Verdict {
  failed: boolean;
  /** With a baseline: the problems that count, and that it does not hold. */
  sinceBaseline?: Pick<Problem, 'code' | 'file'>[];
  /** Prints the problems as the flags ask. `asText` lays them out for a person. */
  list: (asText: (problems: readonly Problem[]) => string[]) => void;
  /** What the list left out, to go with the summary. */
  remarks: string[];
}

export type ProjectJudge = (problems: readonly Problem[], project: JudgedProject) => Verdict;

export type VerdictOn = (problems: readonly Problem[]) => Verdict;

/** `judgeOf`, for a command that takes one project. */
export function judgeOne(flags: VerdictFlags, folder: string): VerdictOn {
  const project = { folder, name: basename(resolve(folder)) };
  const judge = judgeOf(flags, [project]);
  return (problems) => judge(problems, project);
}

/** Reads the baseline at once, so that a bad one costs no conversion. Throws `CannotRun`. */
export function judgeOf(flags: VerdictFlags, projects: readonly JudgedProject[]): ProjectJudge {
  const { strict, severity: least, annotate, json } = flags;
  const names = projects.map(({ name }) => name);
  const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline, names);
  const isGraveEnough = ({ severity }: Problem): boolean => !least || severity === 'error' || severity === least;

  return (problems, { folder, name }) => {
    const fresh = problems.filter((found) => !baseline?.holds(found, name));
    const shown = fresh.filter(isGraveEnough);
    const [all, counted, listed] = [problems.filter(counts), fresh.filter(counts), shown.filter(counts)];
    const garbled = counted.length > 0 && baseline?.garbledName(problems);
    const remarks = [
      baseline && `${plural(counted.length, 'new problem')}. The baseline holds ${all.length - counted.length}.`,
      garbled &&
        colour.yellow(`PowerShell may have garbled ${plain(garbled)} in the baseline. Save it from Command Prompt.`),
      listed.length < counted.length && colour.dim(`--severity leaves out ${counted.length - listed.length}.`),
    ];
    return {
      failed: fails(fresh, strict),
      sinceBaseline: baseline && inOrder(counted).map(({ code, file }) => ({ code, file })),
      remarks: remarks.filter((line) => typeof line === 'string'),
      list(asText) {
        if (!json) print(annotate ? annotationLines(listed, folder) : asText(shown));
        // GitHub reads both streams, and standard output is the document's alone.
        else if (annotate) for (const line of annotationLines(listed, folder)) process.stderr.write(`${line}\n`);
      },
    };
  };
}
