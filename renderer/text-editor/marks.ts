import type { Position } from '#core/files/text';
import { CATALOGUE } from '#core/problems/catalogue';
import type { Severity } from '#core/problems/entry';
import { faultsOfText } from '#core/settings/document';
import { types } from '../documents/types.svelte';
import { project } from '../project/project.svelte';
import { syntaxOf } from './syntax';

export interface TextMark extends Position {
  /** A mark ends with its line at the latest. */
  length: number;
  severity: Severity;
  message: string;
}

/** What a text's type finds in it, and on the other lines what the models that use the file have found. */
export function marksOf(file: string, text: string): TextMark[] {
  if (syntaxOf(file) === 'plain') return [];
  const own = faultsOfText({ file, text }, types.sources, types.exists, types.animationsOf).map(
    ({ code, span, ...fault }) => ({
      line: span.line,
      column: span.column,
      length: span.end - span.start,
      severity: fault.severity ?? CATALOGUE[code].severity,
      message: `${fault.message} ${fault.fix}`,
    }),
  );

  const markedLines = new Set(own.map(({ line }) => line));
  const reported = project.problems
    .filter((problem) => problem.file === file)
    .flatMap(({ places, severity, message, fix }) =>
      places.flatMap(({ line, column = 1 }) =>
        line && !markedLines.has(line)
          ? { line, column, length: Infinity, severity, message: `${message} ${fix}` }
          : [],
      ),
    );
  return [...own, ...reported];
}
