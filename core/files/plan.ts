// A change to a user's files, as data. Paths are those of a `Disk`.
import type { Chunks } from './disk';

/** Stands for a file's bytes. */
export interface FileVersion {
  sha1: string;
  size: number;
}

export interface OldContent extends FileVersion {
  /** The file's date when it was read. While it has that date and size, it is not read again. */
  modified?: number;
  /** Lets the change be taken back without a journal. */
  read?: () => Chunks;
}

/** `staged` names a finished file on the same disk, which is moved into place. */
export type NewContent = FileVersion & ({ read: () => Chunks } | { staged: string });

interface Ordered {
  /** Neighbours with the same turn do not depend on each other, so they may be made at the same time. */
  turn?: number;
}

/** Without `before` it adds the file, and without `after` it removes it. */
export interface FileWrite extends Ordered {
  path: string;
  before?: OldContent;
  after?: NewContent;
}

/** Never over another file. No later change may use `path` again. */
export interface FileMove extends Ordered {
  path: string;
  to: string;
}

export type FileChange = FileWrite | FileMove;

/** In the order in which they are made. */
export type FilePlan = readonly FileChange[];

/** All that showing a change, or taking it back, needs. */
export type RecordedChange = FileMove | { path: string; before?: OldContent; after?: FileVersion };

export interface PlanSummary {
  added: string[];
  replaced: string[];
  removed: string[];
  moved: { from: string; to: string }[];
}

export const changesAnything = (change: RecordedChange): boolean =>
  'to' in change || change.before?.sha1 !== change.after?.sha1;

export const pathsChangedBy = (change: RecordedChange): string[] =>
  'to' in change ? [change.path, change.to] : [change.path];

/** In the plan's order, less the files that stay as they are. */
export function summarisePlan(plan: readonly RecordedChange[]): PlanSummary {
  const summary: PlanSummary = { added: [], replaced: [], removed: [], moved: [] };
  for (const change of plan.filter(changesAnything)) {
    if ('to' in change) summary.moved.push({ from: change.path, to: change.to });
    else summary[!change.before ? 'added' : change.after ? 'replaced' : 'removed'].push(change.path);
  }
  return summary;
}
