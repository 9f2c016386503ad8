// The server's own models, converted as it loads them, so that our pack holds them too.
import { join } from 'node:path';
import type { Chunks } from '#core/files/disk';
import { LIMITS } from '#core/files/limits';
import { inFolder } from '#core/files/paths';
import type { InstallSituation, Versions } from '#core/install/situation';
import { chooseModelFiles } from '#core/project/model-files';
import type { PackedModel } from '#core/project/packed-model';
import { isCompanionPath } from '#core/server/models-folder';
import type { Settings } from '#core/settings/settings';
import { cacheFolder } from '../convert/cache';
import { Converter } from '../convert/converter';
import { digest } from '../digest';
import { allowedFoldersOf } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import { mirrorFiles } from './mirror';
import type { OpenServer } from './open';

export interface StayingModels {
  server: OpenServer;
  /** The models folder, from the server's root, like `paths`. */
  folder: string;
  paths: string[];
  situation: InstallSituation;
  versions: Versions;
  settings: Settings;
  signal?: AbortSignal;
}

/** A project's moments count up. */
let moments = 0;

/** Their paths are from the server's root. Those that the server would not load have no `summary`. */
export async function convertStaying(staying: StayingModels): Promise<PackedModel[]> {
  const { server, folder, paths, signal } = staying;
  if (paths.length === 0) return [];
  const bounds = allowedFoldersOf(server.localRoot ? join(server.localRoot, folder) : await mirrored(staying));
  const files = diskFiles(bounds);
  const { minecraft, optimize, server: plugin } = staying.settings;
  const settings = {
    minecraft,
    bake: false,
    compact: false,
    keepBones: [],
    nearEquals: { shrink: [], box: [] },
    optimize,
    server: plugin,
  };
  const source = { bounds, overlay: new Map<string, string>(), moment: --moments };
  const converter = new Converter(true);

  const modelFiles = paths.map((path) => path.slice(folder.length + 1));
  const results = await Promise.all(
    modelFiles.map((file) => converter.convert({ source, file, settings }, files, { wanted: () => !signal?.aborted })),
  );
  signal?.throwIfAborted();
  const models = results.flatMap((model) => model ?? []);
  converter.tidyCache(models);
  const asLoaded = { ...staying.settings, bake: false, include: [] };
  const leftOut = new Set(chooseModelFiles(modelFiles, files, asLoaded).leftOut);
  return models.map((model) => ({
    ...model,
    file: inFolder(folder, model.file),
    lookedFor: model.lookedFor.map((path) => inFolder(folder, path)),
    summary: leftOut.has(model.file) ? undefined : model.summary,
  }));
}

async function mirrored({
  server,
  folder,
  paths,
  situation,
  versions,
  settings,
  signal,
}: StayingModels): Promise<string> {
  const mirror = join(cacheFolder(), 'servers', digest(JSON.stringify([server.name, settings.packId])));
  const models = new Set(paths);
  const files = [...situation.present]
    .filter(([path, { kind }]) => kind === 'file' && (models.has(path) || isCompanionPath(path)))
    .filter(([, { size }]) => size <= LIMITS.fileBytes);
  function read(path: string): Chunks {
    const onServer = inFolder(folder, path);
    const ours = situation.wanted.get(onServer);
    return ours && ours.sha1 === versions.get(onServer)?.sha1 ? ours.read() : server.disk.read(onServer);
  }
  await mirrorFiles(
    mirror,
    new Map(files.map(([path, entry]) => [path.slice(folder.length + 1), entry])),
    read,
    signal,
  );
  return mirror;
}
