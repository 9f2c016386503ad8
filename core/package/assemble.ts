// A package, put together a model at a time. Only compressed files are held.
import { isPluginModel } from '../bake/plugin-models';
import { compareText } from '../base/compare-text';
import type { Host } from '../files/host';
import { machinePathIn } from '../files/machine-paths';
import { extensionOf, folded, isPlainPath, isWindowsName } from '../files/paths';
import { bytesOf, positionAt, textOf } from '../files/text';
import { type Compression, type ZipEntry, entryOf } from '../files/zip/entry';
import { type Problem, problem } from '../problems/problem';
import { listed, quote } from '../problems/wording';
import type { PackContents } from '../project/contents';
import { type PackedModel, shippedModels } from '../project/packed-model';
import { releaseNameOf } from '../project/report';
import { modelsFolderOf } from '../server/models-folder';
import { SETTINGS_FILE } from '../settings/settings';
import { type Breaks, type NewModel, breaksSince } from './breaks';
import type { EarlierPackage } from './earlier';
import { gatherExtras } from './extras';
import { type Gathered, IN_PACKAGE, PACK_META, type PackageFile } from './layout';
import { manifestBytes } from './manifest';
import { packageModel } from './model-files';
import { gatherScripts } from './scripts';

export interface PackageSource extends Host {
  contents: PackContents;
  /** The project's files other than models, and those of them that are scripts. */
  paths: string[];
  scripts: string[];
  compression: Compression;
}

export interface AssembledPackage extends Breaks {
  /** In the zip's order. */
  entries: ZipEntry[];
  /** The project's files that went into it. */
  sources: string[];
}

export const packIdOf = ({ settings, name }: Pick<PackContents, 'settings' | 'name'>): string =>
  settings.packId.trim() || name;

export const isFolderName = (name: string): boolean =>
  isPlainPath(name) && isWindowsName(name) && !/^\.|\//.test(name) && name.length <= 80;

/** The plugin has its own models already, and would load neither them nor a copy that differs. */
export const packagedModels = ({ models }: PackContents): PackedModel[] =>
  shippedModels(models).filter(({ file }) => !isPluginModel(file));

export class PackageAssembly {
  private readonly folder: string;
  private readonly modelsFolder: string;
  private readonly entries = new Map<string, ZipEntry>();
  /** The first file at each path, as Windows and macOS would see it. */
  private readonly holders = new Map<string, { source: string; crc: number }>();
  private readonly sources = new Set<string>();
  private readonly ymls = new Map<string, PackageFile>();
  private readonly models: NewModel[] = [];
  private readonly problems: Problem[] = [];

  constructor(private readonly source: PackageSource) {
    this.folder = `${IN_PACKAGE.models}${packIdOf(source.contents)}/`;
    this.modelsFolder = modelsFolderOf(source.contents.models.map(({ file }) => file));
  }

  /** Gives the model's own file, as the zip holds it. */
  addModel(model: PackedModel): ZipEntry {
    const { folder, modelsFolder, source } = this;
    const placeOf = (path: string): string | undefined =>
      path.startsWith(modelsFolder) && isPlainPath(path) ? folder + path.slice(modelsFolder.length) : undefined;
    const { files, ...facts } = packageModel(model, placeOf, source, source.compression);
    this.models.push(facts);
    this.add({ files, problems: [] });
    for (const file of files) if (extensionOf(file.path) === 'yml') this.ymls.set(file.path, file);
    return this.entries.get(facts.listed.path)!;
  }

  finish(earlier?: EarlierPackage): AssembledPackage {
    const { contents, paths, scripts, files, compression } = this.source;
    const { settings } = contents;
    const own = [
      gatherScripts([...this.ymls.values()], scripts, files, settings),
      gatherExtras(settings.extras, paths, files),
    ];
    for (const gathered of own) this.add(gathered);
    const verbatim = [...this.ymls.values(), ...own.flatMap((gathered) => gathered.files)];

    const models = this.models.map(({ listed }) => listed).sort((a, b) => compareText(a.path, b.path));
    const manifest = {
      packId: packIdOf(contents),
      version: settings.version,
      release: releaseNameOf(settings),
      models,
    };
    const entries = [
      ...this.entries.values(),
      entryOf(IN_PACKAGE.meta, bytesOf(PACK_META)),
      entryOf(IN_PACKAGE.manifest, manifestBytes(manifest), compression),
    ].sort((a, b) => compareText(a.path, b.path));
    const inZip = entries.map(({ path }) => path);
    const breaks = earlier && breaksSince(earlier, this.models, inZip, this.folder);
    return {
      entries,
      sources: [...this.sources],
      toDelete: breaks?.toDelete ?? [],
      problems: [
        ...(settings.packId.trim() ? [] : [unnamed(this.folder, contents.name)]),
        ...contents.models.filter(({ file }) => isPluginModel(file)).map(pluginsOwn),
        ...this.problems,
        ...[...new Map(verbatim.map((file) => [file.source, file])).values()].flatMap(pathsNamedIn),
        ...(breaks?.problems ?? []),
      ],
    };
  }

  private add({ files, problems }: Gathered): void {
    for (const found of problems) this.problems.push(found);
    for (const { path, source, bytes } of files) {
      const holder = this.holders.get(folded(path));
      // Models may share a companion.
      if (holder?.source === source && this.entries.has(path)) continue;
      const entry = entryOf(path, bytes, this.source.compression);
      if (holder && holder.crc !== entry.crc) {
        this.problems.push(pathTaken(source, holder.source, path));
        continue;
      }
      this.holders.set(folded(path), holder ?? { source, crc: entry.crc });
      this.entries.set(path, entry);
      this.sources.add(source);
    }
  }
}

const pathTaken = (file: string, holder: string, path: string): Problem =>
  problem('package-incomplete', file, {
    fault: 'path-taken',
    message: `${listed([holder, file])} would both be ${path} in the package, so it holds only the first.`,
    fix: 'Rename one of them.',
    places: [{ path: holder }],
  });

const unnamed = (folder: string, name: string): Problem =>
  problem('package-unnamed', SETTINGS_FILE, {
    message: `There is no packId, so the models go into ${folder}, after the project’s folder. If that name ever changes, buyers get every model twice.`,
    fix: `Write packId = ${quote(name)}, or a name that no other seller uses, in ${SETTINGS_FILE}.`,
  });

const pluginsOwn = ({ file }: PackedModel): Problem =>
  problem('models-skipped', file, {
    message: 'This is one of the plugin’s own models, which a buyer has already, so the package leaves it out.',
    fix: 'To sell a model of your own, give it another name.',
  });

function pathsNamedIn({ source, bytes }: PackageFile): Problem[] {
  // Any bytes of a picture or an archive could look like a path.
  const text = bytes.includes(0) ? '' : textOf(bytes);
  const at = machinePathIn(text);
  if (at < 0) return [];
  return [
    problem('package-holds-path', source, {
      message: `It ships as it is, so buyers can read ${quote(text.slice(at, at + 200).split(/[\r\n]/)[0]!)}.`,
      fix: 'Take the path out, unless it is meant for them.',
      places: [positionAt(text, at)],
    }),
  ];
}
