import { basename } from 'node:path';
import { compareText } from '#core/base/compare-text';
import { remembered } from '#core/base/remember';
import { AnimationIndex } from '#core/checks/animation-index';
import { type DataCheck, checkDataFiles, isOutdated } from '#core/checks/data-files';
import { itemProblems } from '#core/checks/items';
import { isModelPath } from '#core/files/paths';
import { withProjectOffers } from '#core/fix/files/fixers';
import { FixProject } from '#core/fix/files/subject';
import type { Problem } from '#core/problems/problem';
import { chooseModelFiles } from '#core/project/model-files';
import { projectProblems } from '#core/project/project-problems';
import { releaseOf } from '#core/releases/releases';
import { modelsFolderOf } from '#core/server/models-folder';
import { PLUGINS_FOLDER } from '#core/server-folder/layout';
import type { ServerReading } from '#core/server-folder/reading';
import { strandedMutes } from '#core/settings/mute-notices';
import type { Source } from '../convert/tasks';
import type { AllowedFolders } from '../disk/bounds';
import { type DiskFiles, type Overlay, diskFiles } from '../disk/files';
import type { Scan } from '../disk/scan';
import { type ProjectSettings, type SettingsChoice, readSettings } from './project-settings';
import { type ProjectScripts, readScripts } from './scripts';

/** All that is known of a project at one moment, before any model is converted. */
export interface ProjectSnapshot extends Omit<ProjectSettings, 'problems'> {
  name: string;
  server?: ServerReading;
  source: Source;
  files: DiskFiles;
  modelFiles: string[];
  /** Those of them that the server would not load, for their names. */
  leftOut: ReadonlySet<string>;
  otherFiles: string[];
  dataFiles: string[];
  data: DataCheck;
  animations: AnimationIndex;
  scripts: ProjectScripts;
  problems: Problem[];
  /** Marks those of a model's problems that have a fix which needs the project's other files. */
  withOffers: (problems: Problem[]) => Problem[];
}

let moments = 0;

export const nextMoment = (): number => ++moments;

export function takeSnapshot(
  bounds: AllowedFolders,
  scan: Scan,
  overlay: Overlay,
  choice: SettingsChoice,
  last?: ProjectSnapshot,
  changed: string[] = [],
): ProjectSnapshot {
  const name = basename(bounds.root);
  const files = diskFiles(bounds, overlay);
  const paths = [...scan.files.keys()].sort(compareText);
  const read = readSettings(files, choice);
  // A half-typed settings file must not send every model back to the defaults.
  const { settings, profiles, everMerged } =
    read.sound || !last || (!last.sound && last.server !== choice.server) ? read : last;
  const animations = new AnimationIndex(files, last?.animations, changed);
  const data = last && !isOutdated(last.data, paths, changed) ? last.data : checkDataFiles(paths, files, animations);
  const { dataFiles, problems: dataProblems } = data;
  const known = new Set(dataFiles);
  const others = projectProblems(
    name,
    paths.filter((path) => !known.has(path)),
    settings,
  );
  const modelFiles = paths.filter(isModelPath);
  const chosen = chooseModelFiles(modelFiles, files, settings);
  const scripts = readScripts(paths, files, changed, last?.scripts);
  // A mute may be for a server's file, and the server is not always at hand.
  const isOnServer = (file: string): boolean =>
    file.startsWith(`${PLUGINS_FOLDER}/`) && !file.startsWith(modelsFolderOf(modelFiles) || '/');
  const ownMutes = settings.mute.filter(({ file }) => !isOnServer(file));
  const fixProject = new FixProject(paths, files, animations);
  const withOffers = remembered((problems: Problem[]) => withProjectOffers(problems, fixProject));
  return {
    ...read,
    name,
    server: choice.server,
    source: { bounds, overlay, moment: nextMoment() },
    files,
    settings,
    profiles,
    everMerged,
    modelFiles,
    leftOut: new Set(chosen.leftOut),
    otherFiles: paths.filter((path) => !isModelPath(path)),
    dataFiles,
    data,
    animations,
    scripts,
    withOffers,
    problems: withOffers([
      ...scan.problems,
      ...read.problems,
      ...dataProblems,
      ...scripts.problems,
      ...itemProblems(data.ymls, releaseOf(settings)),
      ...chosen.problems,
      ...others,
      ...(choice.server?.problems ?? []),
      ...strandedMutes(ownMutes, [...paths, ...scan.problems.map(({ file }) => file)]),
    ]),
  };
}
