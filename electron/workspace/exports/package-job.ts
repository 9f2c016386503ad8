// A package as a job of the queue. Nobody confirms its path in a save dialog, so it replaces only another package.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageRequest } from '#core/contract/exports';
import { packageNameFault } from '#core/package/file-name';
import { isInside, realPathOf } from '../disk/bounds';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import type { JobResult, JobWork } from './job';
import { draftPackage } from './package';
import { isPackage } from './package-file';

/** Throws `CannotRun` for a name that is not that of a zip in the request's folder. */
export function packagePathOf({ folder, name }: PackageRequest): string {
  const fault = packageNameFault(name);
  if (fault) throw new CannotRun(fault);
  return join(folder, name);
}

/** Throws `CannotRun`, or the signal's reason. */
export async function runPackageJob(
  request: PackageRequest,
  { bounds, chosenServer }: Pick<LiveProject, 'bounds' | 'chosenServer'>,
  { mayDrop, signal, onProgress }: JobWork,
): Promise<JobResult> {
  const out = packagePathOf(request);
  const options = { profile: request.profile, allowedPaths: bounds.allowed, server: chosenServer };
  const draft = await draftPackage({ folder: bounds.root, out, since: request.since, options }, { signal, onProgress });
  const wouldDrop = draft.contents.models.filter(({ summary }) => !summary).map(({ file }) => file);
  if (wouldDrop.some((file) => !mayDrop.includes(file))) return { status: 'asking', wouldDrop };

  if (!isInside(realPathOf(request.folder), realPathOf(out)))
    throw new CannotRun(`${request.name} is a link that leads out of ${request.folder}. Choose another name.`);
  if (existsSync(out) && !isPackage(out))
    throw new CannotRun(`${request.name} is there already, and Diptych did not write it. Choose another name.`);
  draft.write();
  return { status: 'done', packaged: draft.report };
}
