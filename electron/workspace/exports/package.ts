// A project as one zip for the imports folder of someone else's server.
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { zipOf } from '#core/files/zip/write';
import { PackageAssembly, packIdOf, packagedModels } from '#core/package/assemble';
import type { EarlierPackage } from '#core/package/earlier';
import type { PackageReport } from '#core/package/report';
import { inOrder } from '#core/problems/problem';
import type { PackContents } from '#core/project/contents';
import { releaseNameOf, reportedModels } from '#core/project/report';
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
import { checkPackable, sellersProblems } from './package-problems';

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
  checkPackable(contents);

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
    packId: packIdOf(contents),
    version: settings.version,
    minecraft: settings.minecraft,
    release: releaseNameOf(settings),
    files: [{ name: basename(out), bytes: zip.length, sha1: digest(zip) }],
    models: reported,
    merged: [],
    ...contents.sources,
    entries: entries.map(({ path }) => path),
    toDelete,
    diagnostics: inOrder([...sellersProblems(sources, contents), ...unmuted(problems, settings.mute)]),
  };
  return { contents, report, write: () => writePackageFile(out, zip) };
}
