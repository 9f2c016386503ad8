import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FixRequest, FixSummary, ParticleKeyChange, ShownChange } from '#core/fix/summaries';
import { groupBy } from '#core/base/group';
import { causeOf } from '#core/problems/catalogue';
import { plural } from '#core/problems/wording';
import type { HeldFixes, Source } from '../convert/tasks';
import { inWorker } from '../convert/workers';
import { resolveInside } from '../disk/bounds';
import type { LiveProject } from '../project/live-project';
import { nextMoment } from '../project/snapshot';

const MOST_SHOWN = 40;

/** Works out the fixes, and writes nothing. With `followsUp`, also those that they bring on. */
export async function planProjectFixes(
  project: LiveProject,
  requests: FixRequest[],
  followsUp: boolean,
): Promise<HeldFixes> {
  const { models, otherFiles, settings } = project.state();
  const paths = [...models.map(({ file }) => file), ...otherFiles];
  const task = { source: asSaved(project), followsUp, paths, settings, mute: settings.mute };
  const plan = async (asked: FixRequest[]): Promise<HeldFixes> =>
    (await inWorker('fix', { ...task, requests: asked }, { urgent: true }))!;
  const planned = await plan(requests);

  // A model that cannot be written must not hold back the others that one data file follows.
  const followed = new Set(planned.files.flatMap(({ follows = [] }) => follows));
  const renamed = planned.files.filter(({ file }) => followed.has(file));
  const { skipped } = whereAllowed(project, { ...planned, files: renamed, skipped: [] });
  if (skipped.length === 0) return whereAllowed(project, planned);
  const rest = await plan(requests.filter((request) => !skipped.some(({ file }) => file === request.file)));
  return whereAllowed(project, { ...rest, skipped: [...rest.skipped, ...skipped] });
}

export async function planProjectKey(project: LiveProject, change: ParticleKeyChange): Promise<HeldFixes> {
  return whereAllowed(project, (await inWorker('changeKey', { source: asSaved(project), change }, { urgent: true }))!);
}

const asSaved = ({ bounds }: LiveProject): Source => ({ bounds, overlay: new Map(), moment: nextMoment() });

function whereAllowed(project: LiveProject, planned: HeldFixes): HeldFixes {
  const places = new Set<string>();
  return leavingAlone(planned, (file) => {
    if (project.hasUnsaved(file)) return 'It has edits that are not saved. Save or discard them first.';
    const place = resolveInside(project.bounds, file);
    if (place === undefined) return 'It is a link that is broken, or leads out of the project.';
    if (places.has(place)) return 'It is a link to a file that is fixed under another name.';
    places.add(place);
    return isWritable(place) ? undefined : 'It is read-only.';
  });
}

function isWritable(place: string): boolean {
  try {
    accessSync(existsSync(place) ? place : dirname(place), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Takes out the files for which there is a reason, so that one of them never stops the others.
 * A renamed animation's model and the files that name it change together or not at all.
 */
export function leavingAlone(fixes: HeldFixes, reasonFor: (file: string) => string | undefined): HeldFixes {
  const reasons = new Map<string, string>();
  for (const { file } of fixes.files) {
    const reason = reasonFor(file);
    if (reason) reasons.set(file, reason);
  }
  const ties = fixes.files.flatMap(({ file, follows = [] }) => follows.map((model) => [file, model]));
  // A map's iterator also visits what is added on the way.
  for (const left of reasons.keys()) {
    for (const tied of ties.filter((tie) => tie.includes(left)).flat()) {
      if (!reasons.has(tied)) reasons.set(tied, `An animation’s name must change in it and in ${left} together.`);
    }
  }
  return {
    ...fixes,
    files: fixes.files.filter(({ file }) => !reasons.has(file)),
    skipped: [...fixes.skipped, ...[...reasons].map(([file, reason]) => ({ file, reason }))],
  };
}

export function summariseFixes({ files, skipped, noEqual }: HeldFixes): FixSummary {
  return {
    fixed: files.flatMap(({ fixed }) => fixed),
    files: files.map(({ file, changes }) => ({
      file,
      changes: [...groupBy(changes, causeOf).values()].flatMap(shortened),
    })),
    skipped,
    noEqual,
  };
}

function shortened(alike: ShownChange[]): ShownChange[] {
  if (alike.length <= MOST_SHOWN + 1) return alike;
  const { code, fault } = alike[0]!;
  return [
    ...alike.slice(0, MOST_SHOWN),
    { code, fault, what: `And ${plural(alike.length - MOST_SHOWN, 'more change')} like these` },
  ];
}
