import { type Stats, fstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compareText } from '#core/base/compare-text';
import { LIMITS } from '#core/files/limits';
import { inFolder, nameOf } from '#core/files/paths';
import { type Problem, problem } from '#core/problems/problem';
import { codeOf, describeFailure } from '../failure';
import { type AllowedFolders, isWithin } from './bounds';
import { holdsBuild } from './build-records';
import { WAY_TO_MODELS, isServerRoot, namesOnWay } from './server-root';
import { isHidden, isSkipped, skippedModels } from './skipped';

export interface ScannedFile {
  size: number;
  /** Stays the same when the file is moved. */
  identity: string;
  /** Changes whenever the file may have. */
  stamp: string;
}

export interface Scan {
  /** By path from the scanned folder, with `/`. */
  files: Map<string, ScannedFile>;
  /** The identity of every folder that was listed, by its real path. Empty if the top one is missing. */
  folders: Map<string, string>;
  /** The same for the folders of files that were reached alone, such as through a link. */
  otherFolders: Map<string, string>;
  /** The real paths of those folders that were listed only for the way to a server's models. */
  passedThrough: Set<string>;
  /** Further paths to a folder that is listed already, each with the path that it is listed under. */
  aliases: Map<string, string>;
  problems: Problem[];
  /** Where links lead that were not followed for want of consent. */
  outsidePaths: string[];
}

interface Walk {
  bounds: AllowedFolders;
  scan: Scan;
  links: { path: string; at: string }[];
  /** The path of each listed folder, by its real path. */
  listedAs: Map<string, string>;
  /** Whether to leave out the folders that are no part of a project. */
  isProject: boolean;
  /** For a server's root: its models folder, if that is known yet. */
  server?: { modelsFolder?: string };
  /** The files that this process prints to. Taken for sources, they would make each build call for another. */
  ownOutput: string[];
}

export function emptyScan(): Scan {
  return {
    files: new Map(),
    folders: new Map(),
    otherFolders: new Map(),
    passedThrough: new Set(),
    aliases: new Map(),
    problems: [],
    outsidePaths: [],
  };
}

/**
 * Lists a project's files, or those of `other`, the real path of a folder that the project uses.
 * Of a server's root it lists only the settings, the icon and the models folder.
 */
export function scanFolder(bounds: AllowedFolders, other?: string, modelsFolder?: string): Scan {
  const scan = emptyScan();
  const walk: Walk = {
    bounds,
    scan,
    links: [],
    listedAs: new Map(),
    isProject: other === undefined,
    server: other === undefined && isServerRoot(bounds.root) ? { modelsFolder } : undefined,
    ownOutput: ownOutput(),
  };
  visit(walk, '', other ?? bounds.root);
  if (other !== undefined && scan.folders.size === 0) noteFolderOf(scan, other);
  // Links come last, so that a folder goes by its own name if it has one.
  for (const { path, at } of walk.links) follow(walk, path, at);
  return scan;
}

function visit(walk: Walk, path: string, real: string): void {
  const { files, aliases } = walk.scan;
  try {
    const stats = statSync(real);
    if (stats.isFile()) {
      if (walk.ownOutput.length > 0 && walk.ownOutput.includes(lastingIdentity(stats))) return;
      const identity = `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
      files.set(path, { size: stats.size, identity, stamp: `${identity}:${stats.ctimeMs}` });
    } else if (walk.listedAs.has(real)) {
      // Each real folder is listed once, which also ends a loop of links.
      aliases.set(path, walk.listedAs.get(real)!);
    } else if (stats.isDirectory()) {
      visitFolder(walk, path, real, lastingIdentity(stats));
    }
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') walk.scan.problems.push(unreadable(path, error));
    else if (nameOf(path).includes('\uFFFD')) walk.scan.problems.push(misnamed(path));
  }
}

const lastingIdentity = ({ dev, ino, birthtimeMs }: Stats): string => `${dev}:${ino}:${birthtimeMs}`;

function ownOutput(): string[] {
  try {
    return [1, 2]
      .map((descriptor) => fstatSync(descriptor))
      .filter((stats) => stats.isFile())
      .map(lastingIdentity);
  } catch {
    // A desktop app may have none.
    return [];
  }
}

/** What a scan would give as a folder's identity now, or '' if it cannot be reached. */
export function identityOf(folder: string): string {
  try {
    return lastingIdentity(statSync(folder));
  } catch {
    return '';
  }
}

function noteFolderOf({ otherFolders }: Scan, file: string): void {
  otherFolders.set(dirname(file), identityOf(dirname(file)));
}

function visitFolder(walk: Walk, path: string, real: string, identity: string): void {
  if (walk.isProject && isSkipped(path)) {
    walk.scan.problems.push(...skippedModels(path, real));
    walk.scan.otherFolders.set(real, identity);
    return;
  }
  const entries = readdirSync(real, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
  const names = entries.map(({ name }) => name);
  if (walk.isProject && path && holdsBuild(real, names)) return;
  if (walk.scan.files.size + walk.scan.folders.size + entries.length > LIMITS.projectFiles) {
    if (!walk.scan.problems.some(({ code }) => code === 'file-too-large')) walk.scan.problems.push(tooMany(path));
    return;
  }

  walk.scan.folders.set(real, identity);
  walk.listedAs.set(real, path);
  const wanted = walk.server && WAY_TO_MODELS.includes(path) && namesOnWay(path, names, walk.server.modelsFolder);
  if (wanted) walk.scan.passedThrough.add(real);
  for (const entry of entries) {
    if (isHidden(entry.name) || (wanted && !wanted.includes(entry.name))) continue;
    const child = { path: inFolder(path, entry.name), at: join(real, entry.name) };
    if (entry.isSymbolicLink()) walk.links.push(child);
    else visit(walk, child.path, child.at);
  }
}

function follow(walk: Walk, path: string, at: string): void {
  if (walk.isProject && isSkipped(path)) return;
  try {
    const real = realpathSync.native(at);
    if (isWithin(walk.bounds, real)) {
      visit(walk, path, real);
      if (walk.scan.files.has(path)) noteFolderOf(walk.scan, real);
    } else {
      walk.scan.outsidePaths.push(real);
      walk.scan.problems.push(pathNotAllowed(path, `The link ${path}`, real));
    }
  } catch (error) {
    walk.scan.problems.push(unreadable(path, error));
  }
}

export function pathNotAllowed(file: string, subject: string, realPath: string): Problem {
  return problem('path-not-allowed', file, {
    message: `${subject} leads out of the project, to ${realPath}, so what is there is left out.`,
    fix: 'If you trust it, allow it in the studio, or name it with --allow-path.',
  });
}

function unreadable(path: string, error: unknown): Problem {
  const reason = codeOf(error) === 'ENOENT' ? 'it is a link to nothing' : describeFailure(error);
  return problem('file-unreadable', path || '.', {
    message: `${path || 'The folder'} cannot be read: ${reason}.`,
    fix: 'Repair it or remove it.',
  });
}

/** Old archives unpack to such names. Node lists them, and then cannot find them by what it listed. */
function misnamed(path: string): Problem {
  return problem('file-unreadable', path, {
    message: `${path} cannot be read: its name is not UTF-8.`,
    fix: 'Rename it.',
  });
}

function tooMany(path: string): Problem {
  return problem('file-too-large', path || '.', {
    message: `The folder holds more than ${LIMITS.projectFiles} files, so this part and others are left out.`,
    fix: 'Open the folder that holds the models, not one above it.',
  });
}
