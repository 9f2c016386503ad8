import { accessSync, constants } from 'node:fs';
import type { FixRequest, FixSummary, NewParticleKey, ShownChange } from '#core/fix/summaries';
import { groupBy } from '#core/base/group';
import { causeOf } from '#core/problems/catalogue';
import { plural } from '#core/problems/wording';
import type { HeldFixes, Source } from '../convert/tasks';
import { inWorker } from '../convert/workers';
import { placeOf } from '../disk/local-disk';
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
  const task = { source: asSaved(project), requests, followsUp, paths, settings, mute: settings.mute };
  return whereAllowed(project, (await inWorker('fix', task, { urgent: true }))!);
}

export async function planProjectKey(project: LiveProject, key: NewParticleKey): Promise<HeldFixes> {
  return whereAllowed(project, (await inWorker('addKey', { source: asSaved(project), key }, { urgent: true }))!);
}

const asSaved = ({ bounds }: LiveProject): Source => ({ bounds, overlay: new Map(), moment: nextMoment() });

function whereAllowed(project: LiveProject, planned: HeldFixes): HeldFixes {
  const places = new Set<string>();
  return leavingAlone(planned, (file) => {
    if (project.hasUnsaved(file)) return 'It has edits that are not saved. Save or discard them first.';
    const place = placeOf(project.bounds, file);
    if (places.has(place)) return 'It is a link to a file that is fixed under another name.';
    places.add(place);
    return isWritable(place) ? undefined : 'It is read-only.';
  });
}

function isWritable(place: string): boolean {
  try {
    accessSync(place, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Takes out the files for which there is a reason, so that one of them never stops the others. */
export function leavingAlone(fixes: HeldFixes, reasonFor: (file: string) => string | undefined): HeldFixes {
  const reasons = fixes.files.map(({ file }) => reasonFor(file));
  const skipped = fixes.files.flatMap(({ file }, index) => (reasons[index] ? { file, reason: reasons[index] } : []));
  return {
    ...fixes,
    files: fixes.files.filter((_, index) => !reasons[index]),
    skipped: [...fixes.skipped, ...skipped],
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
