import { compareText } from '../base/compare-text';
import type { ModelCost } from '../convert/cost';
import type { Sources } from '../convert/sources';
import { OUTPUT } from '../files/output-names';
import { type Problem, inOrder } from '../problems/problem';
import { rowOf } from '../releases/versions';
import type { Settings } from '../settings/settings';
import type { PackContents } from './contents';
import { type PackedModel, shippedModels } from './packed-model';
import { largestSaving } from './savings';

/** `report.json`. Fields may be added, never changed or removed. */
export interface BuildReport extends Sources {
  /** The oldest Java client that the pack serves. */
  minecraft: string;
  /** The version of FreeMinecraftModels that it was built for. */
  release: string;
  /** The line for `server.properties`. */
  serverProperties: string;
  /** Since the last build in the same folder. Absent for the first. */
  changes?: BuildChanges;
  files: WrittenFile[];
  models: ReportedModel[];
  /** The packs that went under ours. */
  merged: string[];
  diagnostics: Problem[];
}

export interface WrittenFile {
  /** From the output folder, with `/`. */
  name: string;
  bytes: number;
  sha1: string;
}

export interface ReportedModel {
  id: string;
  file: string;
  /** Its share of the zip. */
  bytes: number;
  /** Of that share. */
  sha1: string;
  /** How many the server moves for each copy of the model. */
  entities: number;
  entitiesBeforeBaking?: number;
  cost: ModelCost;
  costBeforeBaking?: ModelCost;
  /** The change that would save most, if any is worth making. */
  saving?: { entities: number; advice: string };
}

export interface BuildChanges {
  /** Model ids, like `changed` and `removed`. */
  added: string[];
  changed: string[];
  removed: string[];
  /** How much the zip grew. */
  bytes: number;
}

/** What a build needs to know of the one before it. */
export type LastBuild = Pick<BuildReport, 'files' | 'models' | keyof Sources>;

export const releaseNameOf = ({ server }: Settings): string => server.release || rowOf('');

export function reportedModels(models: readonly PackedModel[], { compact }: Settings): ReportedModel[] {
  return shippedModels(models)
    .map(({ id, file, pack, sha1, summary }) => ({
      id,
      file,
      bytes: pack.length,
      sha1,
      entities: summary!.cost.entities,
      entitiesBeforeBaking: summary!.costBeforeBaking?.entities,
      cost: summary!.cost,
      costBeforeBaking: summary!.costBeforeBaking,
      saving: largestSaving(summary!.cost, compact),
    }))
    .sort((a, b) => compareText(a.file, b.file));
}

export function buildReport(contents: PackContents, files: WrittenFile[], last?: LastBuild): BuildReport {
  const models = reportedModels(contents.models, contents.settings);
  return {
    minecraft: contents.settings.minecraft,
    release: releaseNameOf(contents.settings),
    serverProperties: `resource-pack-sha1=${zipAmong(files)!.sha1}`,
    ...(last && { changes: changesSince(last, { files, models }) }),
    files,
    models,
    merged: contents.merged.filter(({ zip }) => zip).map(({ name }) => name),
    ...contents.sources,
    diagnostics: inOrder(contents.problems),
  };
}

/** Those with something to save, the most first. */
export const modelsBySaving = (models: readonly ReportedModel[]): ReportedModel[] =>
  models.filter(({ saving }) => saving).sort((a, b) => b.saving!.entities - a.saving!.entities);

const zipAmong = (files: WrittenFile[]): WrittenFile | undefined => files.find(({ name }) => name === OUTPUT.zip);

function changesSince(last: LastBuild, now: Pick<BuildReport, 'files' | 'models'>): BuildChanges {
  const before = new Map(last.models.map(({ id, sha1 }) => [id, sha1]));
  const after = new Map(now.models.map(({ id, sha1 }) => [id, sha1]));
  return {
    added: [...after.keys()].filter((id) => !before.has(id)),
    changed: [...after.keys()].filter((id) => before.has(id) && before.get(id) !== after.get(id)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    bytes: zipAmong(now.files)!.bytes - (zipAmong(last.files)?.bytes ?? 0),
  };
}
