import { readFileSync } from 'node:fs';
import { array, boolean, object, optional, safeParse, string } from 'valibot';
import type { Problem } from '#core/problems/problem';
import { listed } from '#core/problems/wording';
import { CannotRun, describeFailure } from '../workspace/failure';

/** What `check --json`, `build --json` and `report.json` have in common. A build of several names each one's project. */
const SAVED = object({
  diagnostics: array(
    object({ code: string(), file: string(), onServer: optional(boolean()), project: optional(string()) }),
  ),
  builds: optional(array(object({ project: string() })), []),
});
const FAILED_RUN = object({ error: string() });

/** The problems that a project had at some earlier time. */
export interface Baseline {
  holds(problem: Problem, project: string): boolean;
  /** A file's name that PowerShell may have garbled, since none of these problems has it. */
  garbledName(problems: readonly Problem[]): string | undefined;
}

/** `projects` are the names of the folders that it is to judge. Throws `CannotRun`. */
export function readBaseline(path: string, projects: readonly string[]): Baseline {
  const refuse = (why: string, advice = 'Save one with "diptych check <project> --json".'): never => {
    throw new CannotRun(`Cannot use the baseline ${path}: ${why}. ${advice}`);
  };
  const attempt = <Result>(step: () => Result, why: (error: unknown) => string): Result => {
    try {
      return step();
    } catch (error) {
      return refuse(why(error));
    }
  };

  const bytes = attempt(() => readFileSync(path), describeFailure);
  // What `>` writes in Windows PowerShell.
  const isWide = bytes[0] === 0xff && bytes[1] === 0xfe;
  const text = new TextDecoder(isWide ? 'utf-16le' : 'utf-8').decode(bytes);
  if (text.trim() === '') refuse('it is empty, as it is when the same command’s output is sent to it');
  const json = attempt<unknown>(
    () => JSON.parse(text),
    () => `it is not one JSON document, and starts ${JSON.stringify(text.trim().slice(0, 30))}`,
  );
  const failed = safeParse(FAILED_RUN, json);
  if (failed.success) refuse(`it is from a run that failed (${failed.output.error})`);
  const saved = safeParse(SAVED, json);
  if (!saved.success) return refuse('it has no list of "diagnostics", each with a "code" and a "file"');

  const { diagnostics, builds } = saved.output;
  const named = new Set(builds.map(({ project }) => project));
  // One project's baseline fits it under any name, since a checkout's folder is named by whoever makes it.
  const isOfSeveral = named.size > 1;
  if (!isOfSeveral && new Set(projects).size > 1) {
    refuse('it is of one project, and several are being built', 'Save one of them all with "diptych build --json".');
  }
  if (isOfSeveral && !projects.some((name) => named.has(name))) {
    refuse(`it is of the projects ${listed([...named])}, and not of ${listed(projects)}`);
  }

  const keyOf = ({ code, file, onServer }: (typeof diagnostics)[number], project: string | undefined): string =>
    // macOS may spell an accent as two characters where a checkout on Linux has one.
    JSON.stringify([code, file.normalize(), Boolean(onServer), isOfSeveral && project]);
  const held = new Set(diagnostics.map((entry) => keyOf(entry, entry.project)));
  return {
    holds: (problem, project) => held.has(keyOf(problem, project)),
    garbledName(problems) {
      const files = new Set(problems.map(({ file }) => file));
      return diagnostics.find(({ file }) => isWide && /\P{ASCII}/u.test(file) && !files.has(file))?.file;
    },
  };
}
