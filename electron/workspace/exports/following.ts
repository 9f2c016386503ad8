// Building after every change, without ever shipping a save that is half done.
import type { PackContents } from '#core/pack/contents';
import { shippedModels } from '#core/pack/packed-model';
import type { LastBuild } from '#core/pack/report';
import { listed } from '#core/problems/wording';
import { SETTINGS_FILE } from '#core/settings/settings';
import { readLastBuild } from '../output/records';
import type { LiveProject } from '../project/live-project';

/** Longer than the gap in a save that deletes the file before it writes it, or between a checkout's steps. */
const QUIET_MS = 300;

/**
 * Calls back whenever the project has settled and then lain still for a moment, starting with its opening.
 * `disturbed` is aborted by the next change: work that has not begun by then should leave it to the next call.
 */
export function whenAtRest(project: LiveProject, listener: (disturbed: AbortSignal) => void): () => void {
  let rest = new AbortController();
  let timer: NodeJS.Timeout | undefined;

  function disturb(): void {
    clearTimeout(timer);
    rest.abort();
  }

  function wait(): void {
    disturb();
    const { signal } = (rest = new AbortController());
    timer = setTimeout(() => {
      // The watcher may be holding back a change. If so, the project settles again, and this starts over.
      project.refresh();
      if (!signal.aborted && project.isSettled) listener(signal);
    }, QUIET_MS);
  }

  const stops = [project.onFilesChanged(disturb), project.onSettled(wait), disturb];
  if (project.isSettled) wait();
  return () => stops.forEach((stop) => stop());
}

export interface Hold {
  /** A phrase, such as "the project is empty". */
  reason: string;
  /** If it is for want of models: their files. */
  wouldDrop?: string[];
}

/** Why a build that nobody asked for just now should leave the last pack in `out` alone, if it should. */
export function reasonToHold(project: LiveProject, contents: PackContents, out: string): Hold | undefined {
  if (contents.models.length === 0) return { reason: 'the project is empty' };
  if (project.refusal) return { reason: project.refusal.replace(/\.$/, '') };
  const last = readLastBuild(out);
  if (!last) return undefined;
  if (!project.hasSoundSettings) return { reason: `${SETTINGS_FILE} cannot be read` };

  const lostPacks = contents.merged.filter(({ name, zip }) => !zip && last.merged.includes(name));
  if (lostPacks.length > 0) return { reason: `${listed(lostPacks.map(({ name }) => name))} cannot be merged` };

  const wouldDrop = lostModels(contents, last);
  return wouldDrop.length > 0 ? { reason: `${listed(wouldDrop)} cannot be read`, wouldDrop } : undefined;
}

/** The files of the last build's models that are broken now, or lie behind a link or a folder that cannot be read. */
function lostModels({ models, problems }: PackContents, last: LastBuild): string[] {
  const built = new Map(last.models.map(({ id, file }) => [id, file]));
  const shipped = new Set(shippedModels(models).map(({ id }) => id));
  // A broken file that never got into the pack, since another has its id, costs it nothing.
  const broken = models.filter(
    ({ id, file, summary }) => !summary && built.has(id) && (built.get(id) === file || !shipped.has(id)),
  );
  const listedFiles = new Set(models.map(({ file }) => file));
  const closed = problems.filter(({ code, file }) => code === 'file-unreadable' && !listedFiles.has(file));
  const hidden = last.models.filter(({ file }) => closed.some((place) => `${file}/`.startsWith(`${place.file}/`)));
  return [...broken, ...hidden].map(({ file }) => file);
}
