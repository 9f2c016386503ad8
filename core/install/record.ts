// What each project has put in a server's models folder. Anyone may have edited it, so it only ever names files that a
// listing of that folder also gives.
import { compareText } from '../base/compare-text';
import type { Sources } from '../convert/sources';
import { isObject, parseJson } from '../files/json';
import { nameOf } from '../files/paths';
import type { FileVersion } from '../files/plan';
import { bytesOf, textOf } from '../files/text';

const FORMAT = 1;

export interface InstalledProject extends Sources {
  packId: string;
  /** A digest of its folder's path, if `packId` is only that folder's name. */
  origin?: string;
  /** By path from the server's root, as they were installed. */
  files: (FileVersion & { path: string })[];
}

export function readInstallRecord(bytes: Uint8Array): InstalledProject[] | 'damaged' | 'newer' {
  const json = parseJson(textOf(bytes));
  if (json.fault || !isObject(json.value)) return 'damaged';
  const { format, projects } = json.value;
  if (Number(format) > FORMAT) return 'newer';
  return format === FORMAT && Array.isArray(projects) && projects.every(isProject) ? projects : 'damaged';
}

/** The same projects give the same bytes. */
export function installRecordBytes(projects: readonly InstalledProject[]): Uint8Array {
  const sorted = projects
    .map((project) => ({ ...project, files: project.files.toSorted((a, b) => compareText(a.path, b.path)) }))
    .sort((a, b) => compareText(a.packId, b.packId));
  return bytesOf(JSON.stringify({ format: FORMAT, projects: sorted }));
}

/** A merged pack may be named by its whole path, which is no business of the server's. */
export function recordedSources({ readable, unreadable }: Sources): Sources {
  const bare = (path: string): string => (/^([a-z]:)?[/\\]/i.test(path) ? nameOf(path.replaceAll('\\', '/')) : path);
  return { readable: readable.map(bare), unreadable: unreadable.map(bare) };
}

function isProject(project: unknown): project is InstalledProject {
  const isText = (text: unknown): boolean => typeof text === 'string';
  const isFile = (file: unknown): boolean =>
    isObject(file) && isText(file.path) && isText(file.sha1) && typeof file.size === 'number';
  return (
    isObject(project) &&
    isText(project.packId) &&
    Array.isArray(project.files) &&
    project.files.every(isFile) &&
    [project.readable, project.unreadable].every((paths) => Array.isArray(paths) && paths.every(isText))
  );
}
