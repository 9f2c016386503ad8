// A request outlives the moment that it was made in, while the settings and the user's consent move on.
import type { ExportRequest } from '#core/contract/exports';
import type { AllowedFolders } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import type { LiveProject } from '../project/live-project';
import { readSettings } from '../project/project-settings';
import { type Target, planBuilds } from './plan';

/** What the open project may read, the others may not. Nor is its server theirs. */
export function targetsFor(
  { otherProjects, ...request }: ExportRequest,
  open: Pick<LiveProject, 'bounds' | 'chosenServer'>,
): Target[] {
  const { root, allowed } = open.bounds;
  return planBuilds({ ...request, projects: [root, ...otherProjects] }).map((target) =>
    target.folder === root
      ? { ...target, options: { ...target.options, allowedPaths: allowed, server: open.chosenServer } }
      : target,
  );
}

/** As they are saved. Nothing while the settings are half written. */
export function profileNames(bounds: AllowedFolders): string[] | undefined {
  const { sound, profiles } = readSettings(diskFiles(bounds));
  return sound ? profiles.map(({ name }) => name) : undefined;
}

/** New names by old ones. A save that takes some names away and brings as many others has renamed them. */
export function renamedProfiles(before: readonly string[], after: readonly string[]): Map<string, string> {
  const gone = before.filter((name) => !after.includes(name));
  const come = after.filter((name) => !before.includes(name));
  return new Map(gone.length === come.length ? gone.map((name, index) => [name, come[index]!]) : []);
}

export function withProfilesRenamed(request: ExportRequest, renamed: ReadonlyMap<string, string>): ExportRequest {
  return { ...request, profiles: request.profiles.map((name) => renamed.get(name) ?? name) };
}
