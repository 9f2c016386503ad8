// Building after every change, without ever shipping a save that is half done.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { lostSources } from '#core/convert/sources';
import { listed } from '#core/problems/wording';
import type { PackContents } from '#core/project/contents';
import { readLastBuild } from '../disk/build-records';
import type { LiveProject } from '../project/live-project';

/** Longer than the gap in a save that deletes the file before it writes it, or between a checkout's steps. */
const QUIET_MS = 300;
/** A file that is written without end holds a build up for no longer than this. */
const LONGEST_WAIT_MS = 3000;

/**
 * Calls back whenever the project has settled, and what a build reads has lain still for a moment, starting with its opening.
 * `disturbed` is aborted by the next change: work that has not begun by then should leave it to the next call.
 */
export function whenAtRest(project: LiveProject, listener: (disturbed: AbortSignal) => void): () => void {
  let rest = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let hasLainStill = false;
  /** Since the first change that no call has followed. */
  let waitingSince: number | undefined;
  /** Whether `rest` is one that was not waited for, and that further writes leave alone. */
  let isForced = false;
  const isOverdue = (): boolean => performance.now() - (waitingSince ?? Infinity) > LONGEST_WAIT_MS;

  function callIfDue(): void {
    if (!hasLainStill || !project.isSettled) return;
    isForced = isOverdue();
    hasLainStill = false;
    waitingSince = undefined;
    listener((rest = new AbortController()).signal);
  }

  function wait(paths: string[]): void {
    // A file that has gone may be the first half of a save, so that is waited for however late it is.
    const isRemoval = paths.some((path) => !existsSync(join(project.root, path)));
    if (isOverdue() && !isRemoval) return;
    if (isRemoval || !isForced) rest.abort();
    waitingSince ??= performance.now();
    hasLainStill = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      hasLainStill = true;
      // The watcher may be holding back a change. If so, this starts over.
      project.refresh();
      callIfDue();
    }, QUIET_MS);
  }

  const stops = [
    project.onBuildOutdated(wait),
    project.onSettled(callIfDue),
    () => clearTimeout(timer),
    () => rest.abort(),
  ];
  wait([]);
  return () => stops.forEach((stop) => stop());
}

export interface Hold {
  /** A phrase, such as "the project is empty". */
  reason: string;
  /** If it is for want of files that the last build could read: their paths. */
  wouldDrop?: string[];
}

/** Why a build that nobody asked for just now should leave the last pack in `out` alone, if it should. */
export function reasonToHold(project: LiveProject, contents: PackContents, out: string): Hold | undefined {
  if (contents.models.length === 0)
    return { reason: contents.excluded.files.length > 0 ? 'include takes no model' : 'the project is empty' };
  if (project.refusal) return { reason: project.refusal.replace(/\.$/, '') };
  const wouldDrop = lostSinceLastBuild(contents, out);
  return wouldDrop.length > 0 ? { reason: `${listed(wouldDrop)} cannot be read`, wouldDrop } : undefined;
}

export function lostSinceLastBuild({ sources }: PackContents, out: string): string[] {
  const last = readLastBuild(out);
  return last ? lostSources(last, sources) : [];
}
