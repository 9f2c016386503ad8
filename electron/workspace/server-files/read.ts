import { LIMITS } from '#core/files/limits';
import { extensionOf, isModelPath } from '#core/files/paths';
import { inOrder } from '#core/problems/problem';
import { RELEASES } from '#core/releases/releases';
import { rowOf } from '#core/releases/versions';
import { priorityOrderIn, readPluginConfig } from '#core/server-folder/config';
import { ELITE_FOLDER, ELITE_FOLDERS, FMM_FOLDER, SERVER_PATHS, loadedModelsFolder } from '#core/server-folder/layout';
import { type ServerReading, type ServerText, onServer } from '#core/server-folder/reading';
import { animatedModelFiles, animationNamesIn } from '#core/server-folder/stock';
import { ymlProblems } from '#core/server-folder/yml';
import { findVersions } from './find-versions';
import { type ServerFindings, type ListedFile, type ServerDisk, ServerVisit } from './visit';

export interface ReadServerOptions {
  /** An earlier reading of this server. Files of the same size and date are not fetched again. */
  last?: ServerReading;
  /** For a project that is the server's root, and so has read the models folder itself. */
  skipsModels?: boolean;
}

const findingsBehind = new WeakMap<ServerReading, ServerFindings>();

/** Reads all that a server says of models. A file that cannot be read is a problem; only a lost connection rejects. */
export async function readServer(server: ServerDisk, options: ReadServerOptions = {}): Promise<ServerReading> {
  const visit = new ServerVisit(server, options.last && findingsBehind.get(options.last));
  const textAt = async (path: string): Promise<ServerText | undefined> => visit.text(await visit.file(path));
  const [versions, inPlugin, config, packManager, scripts, elite] = await Promise.all([
    findVersions(visit),
    visit.list(FMM_FOLDER),
    textAt(SERVER_PATHS.config),
    textAt(SERVER_PATHS.packManagerConfig),
    visit.below(SERVER_PATHS.scripts).then((files) => textsOf(visit, files, ['lua'])),
    eliteTexts(visit),
  ]);
  const release = RELEASES[rowOf(versions.release ?? '')];
  const modelsFolder = loadedModelsFolder(
    inPlugin.map(({ name }) => name),
    release,
  );
  const inModels = options.skipsModels ? [] : await visit.below(modelsFolder);
  const texts = [...scripts, ...(await textsOf(visit, inModels, ['yml'])), ...elite];
  const models = inModels.filter(({ name }) => isModelPath(name));
  const modelFiles = models.map(({ path }) => path);
  const animated = animatedModelFiles({ modelFiles, texts, animations: new Map() });
  const animations = await animationsOf(
    visit,
    models.filter(({ kind, path }) => kind === 'file' && animated.has(path)),
  );
  const { settings, problems } = readPluginConfig(config, versions.release);
  const broken = [config, packManager].flatMap((source) => (source ? ymlProblems(source) : []));

  const reading: ServerReading = {
    versions,
    settings,
    priorityOrder: priorityOrderIn(packManager),
    modelsFolder,
    modelFiles,
    animations,
    texts,
    problems: inOrder([...visit.problems, ...broken, ...problems]).map(onServer),
    localRoot: server.localRoot,
    folders: [...visit.folders].sort(),
  };
  findingsBehind.set(reading, visit.findings);
  return reading;
}

async function animationsOf(visit: ServerVisit, models: ListedFile[]): Promise<Map<string, string[]>> {
  const names = await Promise.all(models.map((model) => visit.whole(model, LIMITS.fileBytes, animationNamesIn)));
  return new Map(models.flatMap(({ path }, index) => (names[index] ? [[path, names[index]] as const] : [])));
}

async function eliteTexts(visit: ServerVisit): Promise<ServerText[]> {
  const present = new Set((await visit.list(ELITE_FOLDER)).map(({ name }) => name));
  const found = Object.entries(ELITE_FOLDERS)
    .filter(([name]) => present.has(name))
    .map(async ([name, extensions]) => textsOf(visit, await visit.below(`${ELITE_FOLDER}/${name}`), extensions));
  return (await Promise.all(found)).flat();
}

async function textsOf(visit: ServerVisit, files: ListedFile[], extensions: string[]): Promise<ServerText[]> {
  const wanted = files.filter(({ kind, name }) => kind === 'file' && extensions.includes(extensionOf(name)));
  return (await Promise.all(wanted.map((file) => visit.text(file)))).flatMap((source) => source ?? []);
}
