import { relative } from 'node:path';
import { OUTPUT } from '#core/files/output-names';
import type { PackContents } from '#core/project/contents';
import { outputFiles } from '#core/project/outputs';
import { type BuildReport, buildReport } from '#core/project/report';
import { unmuted } from '#core/settings/mute';
import { bestCompression } from '../compression';
import { digest } from '../digest';
import { isInside, realPathOf } from '../disk/bounds';
import { CannotRun } from '../failure';
import { checkOutputFolder, checkOwnFolders } from '../output/refusals';
import { unpackingProblems, withoutUnwritable } from '../output/unpacking';
import { writeOutput } from '../output/write';
import { LiveProject } from '../project/live-project';
import { mergedPathOf } from '../project/merge-sources';
import type { Target } from './plan';

/** Opens a target's project, unless its output folder is one to refuse. Throws `CannotRun`. */
export function openTarget(target: Target, watch = false): LiveProject {
  const project = new LiveProject(target.folder, { ...target.options, watch, includedOnly: true });
  try {
    const { root, models, settings } = project.state();
    const merged = new Map(settings.merge.map((name) => [name, mergedPathOf(root, name)]));
    const sources = { root, modelFiles: models.map(({ file }) => file), merged };
    for (const folder of new Set([target.chosenOut, target.out])) checkOutputFolder(folder, sources);
    if (!isInside(realPathOf(target.chosenOut), realPathOf(target.out))) {
      const link = relative(target.chosenOut, target.out);
      throw new CannotRun(`Cannot build into ${target.chosenOut}: ${link} is a link that leads out of it.`);
    }
    return project;
  } catch (error) {
    project.close();
    throw error;
  }
}

/** What the target would be built from now. The project must be settled. */
export function contentsFor(target: Target, project: LiveProject): PackContents {
  const contents = project.contents();
  const inUnpacking = target.unpacked ? unmuted(unpackingProblems(contents), contents.settings.mute) : [];
  return { ...contents, problems: [...contents.problems, ...target.problems, ...inUnpacking] };
}

/** Throws `CannotRun`, or the signal's reason. */
export function writeBuild(target: Target, contents: PackContents, signal?: AbortSignal): Promise<BuildReport> {
  checkOwnFolders(target.out, [
    ...(target.unpacked ? [OUTPUT.unpacked] : []),
    ...(contents.settings.bake ? [OUTPUT.serverModels] : []),
  ]);
  return writeOutput(target.out, {
    files: withoutUnwritable(outputFiles(contents, target.unpacked, bestCompression, digest)),
    report: (files, last) => buildReport(contents, files, last),
    signal,
  });
}
