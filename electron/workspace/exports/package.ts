// A project as one zip for the imports folder of someone else's server.
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathText } from '#core/data/sjson/tree';
import { folded } from '#core/files/paths';
import { zipOf } from '#core/files/zip/write';
import { PackageAssembly, isFolderName, packIdOf, packagedModels } from '#core/package/assemble';
import type { EarlierPackage } from '#core/package/earlier';
import type { PackageReport } from '#core/package/report';
import { type Problem, inOrder } from '#core/problems/problem';
import { quote } from '#core/problems/wording';
import type { PackContents } from '#core/project/contents';
import { releaseNameOf, reportedModels } from '#core/project/report';
import { isCompanionPath } from '#core/server/models-folder';
import { unmuted } from '#core/settings/mute';
import { SETTINGS_FILE } from '#core/settings/settings';
import { nodeCodecs } from '../codecs';
import { bestCompression } from '../compression';
import { digest } from '../digest';
import { CannotRun } from '../failure';
import { LiveProject, type ProjectOptions } from '../project/live-project';
import { isScriptPath } from '../project/scripts';
import { converted } from './converted';
import { checkPackagePath, readEarlier, writePackageFile } from './package-file';

/** How much of the progress is converting. The rest is packing. */
const CONVERTING = 0.8;

export interface PackageOrder {
  folder: string;
  /** The zip to write. */
  out: string;
  /** An earlier package to compare with. It may be `out`. */
  since?: string;
  options: Pick<ProjectOptions, 'profile' | 'overrides' | 'allowedPaths' | 'cache' | 'server'>;
}

export interface PackageWork {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (progress: number) => void;
}

export interface PackageDraft {
  contents: PackContents;
  report: PackageReport;
  /** Puts the zip in place, whole or not at all. Throws `CannotRun`. */
  write(): void;
}

/** Makes a package from the files as they are saved, and writes nothing yet. Throws `CannotRun`, or the signal's reason. */
export async function draftPackage(order: PackageOrder, work: PackageWork = {}): Promise<PackageDraft> {
  const { folder, out, since, options } = order;
  const earlier = since === undefined ? undefined : readEarlier(since);
  const project = new LiveProject(folder, { ...options, forPackage: true, includedOnly: true });
  try {
    if (!project.hasSoundSettings) throw new CannotRun(`${SETTINGS_FILE} cannot be read. "diptych check" says why.`);
    checkPackagePath(out, project);
    await converted(project, work.signal, (done) => work.onProgress?.(CONVERTING * done));
    return await draftFrom(project, out, earlier, work);
  } finally {
    project.close();
  }
}

async function draftFrom(
  project: LiveProject,
  out: string,
  earlier: EarlierPackage | undefined,
  { signal, onProgress }: PackageWork,
): Promise<PackageDraft> {
  const contents = project.contents(false);
  const { settings } = contents;
  const models = packagedModels(contents);
  const packId = packIdOf(contents);
  if (!isFolderName(packId)) {
    throw new CannotRun(
      `${quote(packId)} cannot be a folder’s name on every server. Set packId in ${SETTINGS_FILE} to a name of letters, digits, - and _.`,
    );
  }
  const misread = misreadInclude(contents);
  if (misread) throw new CannotRun(`${SETTINGS_FILE}: ${misread.message} ${misread.fix}`);
  if (models.length === 0) throw nothingToPackage(contents);

  const { otherFiles: paths } = project.state();
  const host = { files: project.files, codecs: nodeCodecs, compression: bestCompression };
  const assembly = new PackageAssembly({ ...host, contents, paths, scripts: paths.filter(isScriptPath) });
  // A package cannot be compacted, so that is no saving to advise.
  const reported = reportedModels(models, { ...settings, compact: true });
  const byFile = new Map(models.map((model) => [model.file, model]));
  for (const [index, model] of reported.entries()) {
    const { data } = assembly.addModel(byFile.get(model.file)!);
    Object.assign(model, { bytes: data.length, sha1: digest(data) });
    onProgress?.(CONVERTING + ((1 - CONVERTING) * (index + 1)) / models.length);
    // The studio has other work, and may cancel.
    await nextTurn();
    signal?.throwIfAborted();
  }
  const { entries, sources, problems, toDelete } = assembly.finish(earlier);
  const zip = zipOf(entries);
  const report: PackageReport = {
    packId,
    version: settings.version,
    minecraft: settings.minecraft,
    release: releaseNameOf(settings),
    files: [{ name: basename(out), bytes: zip.length, sha1: digest(zip) }],
    models: reported,
    merged: [],
    ...contents.sources,
    entries: entries.map(({ path }) => path),
    toDelete,
    diagnostics: inOrder([...bearingOn(sources, contents).map(forSeller), ...unmuted(problems, settings.mute)]),
  };
  return { contents, report, write: () => writePackageFile(out, zip) };
}

/** What stands in for such a list could give buyers models that were not meant for them. */
function misreadInclude({ problems, profile }: PackContents): Problem | undefined {
  const lists = [['include'], ...(profile === undefined ? [] : [['profiles', profile, 'include']])].map(pathText);
  return problems.find(
    ({ code, severity, file, places }) =>
      code === 'data-invalid' &&
      severity === 'error' &&
      file === SETTINGS_FILE &&
      places.some(({ path = '' }) => lists.includes(path.replace(/\[\d+\]$/, ''))),
  );
}

/** The project's problems, less those of scripts and companions that no packaged model needs. */
function bearingOn(sources: string[], { problems, models }: PackContents): Problem[] {
  const needed = new Set([...sources, ...models.flatMap(({ lookedFor }) => lookedFor)].map(folded));
  const isSpare = (file: string): boolean => (isScriptPath(file) || isCompanionPath(file)) && !needed.has(folded(file));
  // The package has its own word on scripts, since those of the seller's server do not reach the buyer.
  return problems.filter(({ code, file, onServer }) => !onServer && code !== 'script-missing' && !isSpare(file));
}

/** Some advice is for a server of one's own. */
function forSeller(found: Problem): Problem {
  const isTheirs = found.code === 'server-pack-differs' || found.code === 'element-unsupported';
  const caution = 'A package is for the pack that a buyer’s server writes, and is never compacted.';
  return isTheirs ? { ...found, fix: `${found.fix} ${caution}` } : found;
}

function nothingToPackage({ models, problems, settings }: PackContents): CannotRun {
  const broken = models.find(({ summary }) => !summary);
  const cause =
    broken?.problems[0] ?? problems.find(({ code }) => code === 'include-mismatch' || code === 'model-id-clash');
  const subject = settings.include.length > 0 ? 'include takes' : 'the project holds';
  const detail = cause ? ` ${cause.file}: ${cause.message} ${cause.fix}` : '';
  return new CannotRun(`There is nothing to package, since ${subject} no readable model of your own.${detail}`);
}
