import { type Baked, bakeModel } from '../bake/bake';
import { problemsAfterBaking } from '../bake/outcome';
import { isPluginModel, unbakedFiles } from '../bake/plugin-models';
import { configPaths, serverFiles, withEffectCopies } from '../bake/server-files';
import { prepareModel } from '../checks/check';
import { checkModel } from '../checks/check-model';
import { displaySourceProblems } from '../checks/display-source';
import { longBedrockPaths } from '../checks/paths';
import { withoutNeedlessNotes } from '../checks/props';
import type { FoundFile, Host, ProjectFiles } from '../files/host';
import { FileRefused } from '../files/refusal';
import { fixSubject, withModelOffers } from '../fix/model/fixers';
import { asAuthored } from '../model/as-authored';
import type { Flaw } from '../model/flaws';
import { modelIdOf } from '../model/names';
import { readModel } from '../model/read';
import { releaseOf } from '../releases/releases';
import { heldBy, type ImportedModel, importModel } from '../server/import';
import type { ModelSettings } from '../settings/settings';
import type { Preview } from '../views/preview';
import type { Conversion } from './conversion';
import { costOf, peakParticles } from './cost';
import { sourcesAmong } from './sources';
import { writeModel, type WrittenModel } from './write-model';

/** Converts one model, from its file and its companions alone. A file that cannot be read is one problem. */
export function convertModel(file: string, host: Host, settings: ModelSettings): Conversion {
  const reads = new Map<string, FoundFile | undefined>();
  const refused: string[] = [];
  let result: Omit<Conversion, 'id' | 'file' | 'lookedFor'>;
  try {
    const noted = { ...host, files: noting(reads, refused, host.files) };
    const loaded = loadModel(file, noted, settings);
    result = convert(loaded, noted, settings, reads);
    const { bytes, held, flaws } = loaded;
    result.problems = withModelOffers(
      result.problems,
      bytes,
      fixSubject(bytes, held, flaws, releaseOf(settings), noted),
    );
    result.companions = sourcesAmong(companionsOf(file, reads), refused, host.codecs);
  } catch (error) {
    if (!(error instanceof FileRefused)) throw error;
    result = { problems: [error.toProblem(file)], files: {}, serverFiles: {} };
  }
  return { id: modelIdOf(file), file, ...result, lookedFor: [...reads.keys()] };
}

/** The same files as `convertModel` gives, with the models that the views pose. Throws `FileRefused`. */
export function previewModel(file: string, host: Host, settings: ModelSettings): Preview {
  const imported = loadModel(file, host, settings);
  const baked = bakeIfDue(imported, host, settings);
  return previewOf(
    imported,
    baked,
    writeModel(prepareModel(baked?.model ?? imported.held, settings), withEffectCopies(host, baked)),
    settings,
  );
}

function convert(
  imported: LoadedModel,
  host: Host,
  settings: ModelSettings,
  reads: ReadonlyMap<string, FoundFile | undefined>,
): Omit<Conversion, 'id' | 'file' | 'lookedFor'> {
  const { held: model, problems: inFile } = imported;
  const { file } = model;
  const source = prepareModel(model, settings);
  const baked = bakeIfDue(imported, host, settings);
  const served = baked ? prepareModel(baked.model, settings) : source;
  const written = writeModel(served, withEffectCopies(host, baked));
  const { files, problems: inCompanions } = written;
  const preview = previewOf(imported, baked, written, settings);
  const particles = peakParticles(preview);
  const summary = { ...written.summary, cost: costOf(served, particles) };
  const inModel = withoutNeedlessNotes(checkModel(source), model, summary.hasDisplayModel, host.files);
  const hasHeldEffects = written.effects.itemId !== undefined && written.effects.effects.length > 0;
  const ofItem = displaySourceProblems(
    { minecraft: settings.minecraft, model, bytes: imported.bytes, hasHeldEffects },
    host,
  );
  const all = [...inFile, ...inModel, ...longBedrockPaths(source, Object.keys(files)), ...inCompanions, ...ofItem];
  const problems = isPluginModel(file) ? all.map((found) => ({ ...found, baking: undefined })) : all;
  if (!settings.bake) return { files, summary, problems, serverFiles: {} };

  for (const path of configPaths(file)) host.files.read(path);
  const companions = companionsOf(file, reads);
  if (!baked) return { files, summary, problems, serverFiles: unbakedFiles(reads.get(file)!, companions) };
  return {
    files,
    summary: { ...summary, costBeforeBaking: costOf(source, particles) },
    problems: problemsAfterBaking(problems, served, preview),
    serverFiles: serverFiles(baked, companions, host.codecs),
  };
}

function bakeIfDue({ whole, bytes }: LoadedModel, host: Host, settings: ModelSettings): Baked | undefined {
  if (!settings.bake || isPluginModel(whole.file)) return undefined;
  const baked = bakeModel(asAuthored(whole), bytes, host, settings);
  return { ...baked, model: heldBy(releaseOf(settings), baked.model) };
}

function previewOf(
  { whole, held }: ImportedModel,
  baked: Baked | undefined,
  { files, effects }: WrittenModel,
  settings: ModelSettings,
): Preview {
  const sourceBones = baked?.sourceBones ?? held.bones.map((_, index) => index);
  const applied = { ...settings, bake: baked !== undefined };
  return { source: asAuthored(whole), served: baked?.model ?? held, sourceBones, files, effects, settings: applied };
}

type LoadedModel = ImportedModel & { bytes: Uint8Array; flaws: Flaw[] };

function loadModel(file: string, { files, codecs }: Host, settings: ModelSettings): LoadedModel {
  const found = files.read(file);
  if (!found) throw new FileRefused('file-unreadable', 'The file is not there.', 'Restore it, or check its path.');
  const read = readModel(file, found.bytes, codecs);
  return { ...importModel(read, releaseOf(settings)), bytes: found.bytes, flaws: read.flaws };
}

function companionsOf(file: string, reads: ReadonlyMap<string, FoundFile | undefined>): FoundFile[] {
  return [...reads].flatMap(([path, found]) => (found && path !== file ? found : []));
}

/** Notes every path that is asked for, even one whose file is refused, and what was found there. */
function noting(reads: Map<string, FoundFile | undefined>, refused: string[], files: ProjectFiles): ProjectFiles {
  return {
    read(path) {
      reads.set(path, undefined);
      try {
        reads.set(path, files.read(path));
      } catch (error) {
        refused.push(path);
        throw error;
      }
      return reads.get(path);
    },
  };
}
