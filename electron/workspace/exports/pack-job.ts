import { readLastBuild } from '../disk/build-records';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import { contentsFor, openTarget, writeBuild } from './build';
import { converted } from './converted';
import { lostSinceLastBuild, reasonToHold } from './following';
import { type JobResult, type JobWork, unreadableSettings } from './job';
import type { Target } from './plan';

/** How much of a job's progress is converting. The rest is writing. */
const CONVERTING = 0.9;

export interface PackOrder {
  target: Target;
  /** For an export on change: the project that is being watched for it. */
  watched?: LiveProject;
}

/** Throws `CannotRun`, or the signal's reason. */
export async function runPackJob(order: PackOrder, work: JobWork): Promise<JobResult> {
  const project = order.watched ?? openTarget(order.target);
  try {
    await converted(project, work.signal, (done) => work.onProgress(CONVERTING * done));
    return await finish(order, work, project);
  } finally {
    if (!order.watched) project.close();
  }
}

async function finish(
  { target, watched }: PackOrder,
  { mayDrop, signal }: JobWork,
  project: LiveProject,
): Promise<JobResult> {
  const contents = contentsFor(target, project);
  const hold = watched && reasonToHold(project, contents, target.out);
  if (hold && !hold.wouldDrop) throw new CannotRun(`The last pack is kept, since ${hold.reason}.`);
  if (!project.hasSoundSettings) throw unreadableSettings();
  if (contents.models.length + contents.merged.length === 0)
    throw new CannotRun(
      contents.excluded.files.length > 0 ? 'The setting include takes no model.' : 'The project holds no models.',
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
