// A project's own Lua scripts, and what they and its server's files name.
import { type DataCheck, readDataText } from '#core/checks/data-files';
import type { ProjectFiles } from '#core/files/host';
import { extensionOf } from '#core/files/paths';
import { FileRefused } from '#core/files/refusal';
import type { Problem } from '#core/problems/problem';
import { includedAmong } from '#core/project/included';
import { incompleteMobs } from '#core/project/incomplete-mobs';
import type { PackedModel } from '#core/project/packed-model';
import { modelsFolderOf } from '#core/server/models-folder';
import { modelsOfBosses } from '#core/server-folder/elite';
import { serverProblems } from '#core/server-folder/problems';
import type { ServerReading, ServerText } from '#core/server-folder/reading';
import { isIncluded } from '#core/settings/include';
import type { Settings } from '#core/settings/settings';

export interface ProjectScripts {
  sources: ServerText[];
  problems: Problem[];
}

export const isScriptPath = (path: string): boolean =>
  extensionOf(path) === 'lua' && !/^scripts_disabled\//i.test(path);

/** One that has not changed stays the same object, and so is not parsed again. */
export function readScripts(
  paths: string[],
  files: ProjectFiles,
  changed: string[],
  last?: ProjectScripts,
): ProjectScripts {
  const kept = new Map(last?.sources.map((source) => [source.file, source]));
  for (const path of changed) kept.delete(path);
  const problems: Problem[] = [];
  const sources = paths.filter(isScriptPath).flatMap((file) => {
    try {
      return kept.get(file) ?? { file, text: readDataText(files, file) ?? '' };
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      problems.push(error.toProblem(file));
      return [];
    }
  });
  return { sources, problems };
}

interface Named {
  server?: ServerReading;
  data: DataCheck;
  scripts: ProjectScripts;
  modelFiles: string[];
  settings: Settings;
}

export function namingProblems({ server, data, scripts, modelFiles, settings }: Named, all: PackedModel[]): Problem[] {
  const models = includedAmong(all, settings);
  // The plugin's own folder holds all the scripts that the plugin has.
  const isPluginFolder =
    modelsFolderOf(modelFiles) !== '' && scripts.sources.some(({ file }) => file.startsWith('scripts/'));
  const stock = models.map(({ file, summary }) => ({ file, animations: summary?.animations }));
  return [
    ...serverProblems({ models: stock, ymls: data.ymls, scripts: scripts.sources }, server, !!server || isPluginFolder),
    ...incompleteMobs(models, server ? modelsOfBosses(server) : new Map()),
    ...incompleteMobs(
      all.filter(({ file }) => !isIncluded(file, settings)),
      new Map(),
    ),
  ];
}
