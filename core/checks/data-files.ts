import { compareText } from '../base/compare-text';
import { problemsOf } from '../data/sjson/fault';
import type { AnimationsOf } from '../data/types/animation-names';
import { TypeRegistry } from '../data/types/registry';
import { type TypeSource, isTypePath } from '../data/types/type-file';
import type { ProjectFiles } from '../files/host';
import { LIMITS } from '../files/limits';
import { extensionOf, folded, folderOf, isModelPath, withoutExtension } from '../files/paths';
import { FileRefused } from '../files/refusal';
import { textOf } from '../files/text';
import { modelConfigPath } from '../model/names';
import type { Problem } from '../problems/problem';
import { type Exists, isYamlPath, missingResources, readDocument } from '../settings/document';
import { SETTINGS_FILE } from '../settings/settings';
import { AnimationIndex } from './animation-index';

export interface DataCheck {
  problems: Problem[];
  /** The project's files at the time. */
  paths: readonly string[];
  /** Every project path that was read, or looked for beyond those. */
  lookedFor: string[];
  /** The type files, and the files that hold a value of a type. */
  dataFiles: string[];
  /** The `.yml` files in the folders that hold models. What the server makes of them depends on its release. */
  ymls: TypeSource[];
}

/**
 * Checks a project's type files, its data files and its models' `.yml` files. `paths` are all its files.
 * The settings file is listed, but its problems are `loadSettings`'s to report.
 */
export function checkDataFiles(
  paths: readonly string[],
  files: ProjectFiles,
  index = new AnimationIndex(files),
): DataCheck {
  const problems: Problem[] = [];
  const lookedFor = new Set<string>();
  const exists = existsAmong(paths, files, lookedFor);
  const animationsOf: AnimationsOf = (model) => {
    lookedFor.add(model);
    return index.animationsOf(model);
  };
  const ordered = paths.toSorted(compareText);
  const load = (file: string): TypeSource[] => {
    lookedFor.add(file);
    try {
      const text = readDataText(files, file);
      return text === undefined ? [] : [{ file, text }];
    } catch (error) {
      if (!(error instanceof FileRefused)) throw error;
      problems.push(error.toProblem(file));
      return [];
    }
  };

  const registry = new TypeRegistry(ordered.filter(isTypePath).flatMap(load));
  for (const { file, faults, resources } of registry.projectFiles) {
    problems.push(...problemsOf(file, [...faults, ...missingResources([...resources.values()], exists)]));
  }

  const dataFiles = ordered.filter((path) => isTypePath(path) || registry.formatOf(path)?.exported);
  for (const file of dataFiles) {
    if (isTypePath(file) || folded(file) === SETTINGS_FILE) continue;
    for (const source of load(file))
      problems.push(...problemsOf(file, readDocument(source, registry, exists, animationsOf).faults));
  }

  // The server falls back on its defaults, so the model still ships.
  const configs = modelConfigsAmong(ordered).filter((file) => !registry.formatOf(file)?.exported);
  const configSources = configs.flatMap(load);
  for (const source of configSources) {
    const { faults } = readDocument(source, registry, exists);
    problems.push(
      ...problemsOf(
        source.file,
        faults.map((fault) => ({ ...fault, severity: 'warning' })),
      ),
    );
  }
  // An item needs no model of its own name.
  const modelFolders = new Set(ordered.filter(isModelPath).map(folderOf));
  const known = new Set([...configs, ...dataFiles]);
  const others = ordered.filter((path) => isYml(path) && modelFolders.has(folderOf(path)) && !known.has(path));
  const ymls = [...configSources.filter(({ file }) => isYml(file)), ...others.flatMap(load)];
  return { problems, paths, lookedFor: [...lookedFor], dataFiles, ymls };
}

/** Dragging an effect's slider, or saving a model whose animations nothing names, need not read every data file again. */
export function isOutdated(check: DataCheck, paths: readonly string[], changed: readonly string[]): boolean {
  const read = new Set(check.lookedFor.map(folded));
  const sameFiles = paths.length === check.paths.length && paths.every((path, index) => path === check.paths[index]);
  return !sameFiles || changed.some((path) => read.has(folded(path)));
}

/** The text of a settings, type or data file, if it is there. Throws `FileRefused`. */
export function readDataText(files: ProjectFiles, path: string): string | undefined {
  const bytes = files.read(path)?.bytes;
  if (bytes && bytes.length > LIMITS.dataBytes) {
    const message = `The file is larger than ${LIMITS.dataBytes / 2 ** 20} MiB, the limit for a data file.`;
    throw new FileRefused('file-too-large', message, 'Split it into several files.');
  }
  return bytes && textOf(bytes);
}

const isYml = (path: string): boolean => extensionOf(path) === 'yml';

function modelConfigsAmong(paths: string[]): string[] {
  const stem = (path: string): string => folded(withoutExtension(path));
  const stems = new Set(paths.filter(isModelPath).flatMap((model) => [stem(model), stem(modelConfigPath(model))]));
  return paths.filter((path) => isYamlPath(path) && stems.has(stem(path)));
}

function existsAmong(paths: readonly string[], files: ProjectFiles, lookedFor: Set<string>): Exists {
  const known = new Set(paths.map(folded));
  return (path) => {
    if (known.has(folded(path))) return true;
    // It may be in a folder that the scan skips.
    lookedFor.add(path);
    try {
      return files.read(path) !== undefined;
    } catch (error) {
      if (error instanceof FileRefused) return true;
      throw error;
    }
  };
}
