import type { ExportJob } from '#core/contract/exports';
import { SETTINGS_FILE } from '#core/settings/settings';
import { readLastBuild } from '../disk/build-records';
import { CannotRun, describeFailure } from '../failure';
import type { LiveProject } from '../project/live-project';
import { contentsFor, openTarget, writeBuild } from './build';
import { converted } from './converted';
import { lostSinceLastBuild, reasonToHold } from './following';
import type { Target } from './plan';

/** How much of a job's progress is converting. The rest is writing. */
const CONVERTING = 0.9;

export interface Work {
  target: Target;
  /** For an export on change: the project that is being watched for it. */
  watched?: LiveProject;
  /** The files that the user agreed to go without. */
  mayDrop: string[];
  signal: AbortSignal;
}

export type JobResult = Pick<ExportJob, 'status' | 'wouldDrop' | 'causes' | 'report' | 'error'>;

/** Runs one export to its end, or to its question. It never throws. */
export async function runJob(work: Work, onProgress: (progress: number) => void): Promise<JobResult> {
  let project: LiveProject | undefined;
  try {
    project = work.watched ?? openTarget(work.target);
    await converted(project, work.signal, (done) => onProgress(CONVERTING * done));
    return await finish(work, project);
  } catch (error) {
    return work.signal.aborted ? { status: 'cancelled' } : { status: 'failed', error: describeFailure(error) };
  } finally {
    if (!work.watched) project?.close();
  }
}

async function finish({ target, watched, mayDrop, signal }: Work, project: LiveProject): Promise<JobResult> {
  const contents = contentsFor(target, project);
  const hold = watched && reasonToHold(project, contents, target.out);
  if (hold && !hold.wouldDrop) throw new CannotRun(`The last pack is kept, since ${hold.reason}.`);
  if (!project.hasSoundSettings) throw new CannotRun(`${SETTINGS_FILE} cannot be read. Repair it, then export.`);
  if (contents.models.length + contents.merged.length === 0)
    throw new CannotRun(
      contents.excluded.models.length > 0 ? 'The setting include takes no model.' : 'The project holds no models.',
    );

  const lostPacks = contents.merged.filter(({ zip }) => !zip);
  const broken = watched ? [] : contents.models.filter(({ summary }) => !summary).map(({ file }) => file);
  // A repeat does not ask again about a pack that the last export went without.
  const accepted = (watched && readLastBuild(target.out)?.unreadable) ?? [];
  const unmerged = lostPacks.map(({ name }) => name).filter((name) => !accepted.includes(name));
  const wouldDrop = [...new Set([...broken, ...unmerged, ...lostSinceLastBuild(contents, target.out)])];
  if (wouldDrop.some((file) => !mayDrop.includes(file))) {
    const causes = lostPacks.flatMap(({ problems }) => problems.map(({ message, fix }) => `${message} ${fix}`));
    return { status: 'asking', wouldDrop, causes };
  }
  return { status: 'done', report: await writeBuild(target, contents, signal) };
}
