// Reads what an install is planned from, and puts the plan together. It writes nothing on the server.
import { lostSources } from '#core/convert/sources';
import { folded, inFolder, isModelPath } from '#core/files/paths';
import { type FilePlan, type FileVersion, type OldContent, changesAnything, summarisePlan } from '#core/files/plan';
import { judgeCompanions } from '#core/install/companions';
import { judgeModels } from '#core/install/models';
import type { InstallOutcome, InstallProgress } from '#core/install/outcome';
import { ON_SERVER } from '#core/install/places';
import { type InstalledProject, installRecordBytes, recordedSources } from '#core/install/record';
import { type InstallSituation, filesAtStake, obstacleTo, respeller } from '#core/install/situation';
import { consoleCommands, fileListsOf, inTurns } from '#core/install/summary';
import { modelIdOf } from '#core/model/names';
import { listed } from '#core/problems/wording';
import { type PackedModel, shippedModels } from '#core/project/packed-model';
import { placeInModelsFolder } from '#core/project/server-models';
import { CannotRun } from '../failure';
import { forEachAtOnce } from '../plans/run';
import { heldContent } from '../plans/versions';
import { KnownDigests } from './digests';
import { FILES_AT_ONCE, listTree, readingFrom } from './listing';
import { isNamesake, nameTaken } from './namesake';
import type { OpenServer } from './open';
import { inTheWay, planPack } from './pack-plan';
import type { Shipment } from './shipment';
import { convertStaying } from './staying-models';
import { fetchRecord, isOnServer } from './survey';

export interface InstallOptions {
  /** Replaces companions that the server's people wrote or edited. */
  overwrite?: boolean;
  /** Nobody asked for it just now, so it throws `InstallHeld` rather than ship a save that is half done. */
  unattended?: boolean;
  /** A cancel takes back what was done, and rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: InstallProgress) => void;
}

/** Its message is a phrase, such as "fox.bbmodel cannot be read". */
export class InstallHeld extends CannotRun {}

export interface InstallOrder extends Shipment {
  server: OpenServer;
  /** The models folder, from the server's root. */
  folder: string;
  /** The project's models are the server's own files. */
  inPlace: boolean;
}

export interface PlannedInstall {
  plan: FilePlan;
  outcome: InstallOutcome;
  digests: KnownDigests;
  /** What the files that were looked at will hold afterwards. */
  versions: Map<string, FileVersion>;
}

export async function planInstall(order: InstallOrder, options: InstallOptions): Promise<PlannedInstall> {
  const { server, folder, contents, origin, inPlace } = order;
  const { disk } = server;
  const { settings } = contents;
  const [record, digests] = await Promise.all([fetchRecord(disk), KnownDigests.of(server)]);
  const last = record.projects.find(({ packId }) => packId === settings.packId);
  if (last && isNamesake(order, last)) throw nameTaken(last.packId);
  const otherProjects = record.projects.filter((project) => project !== last);
  const sources = recordedSources(contents.sources);
  const lost = options.unattended && last ? lostSources(last, sources) : [];
  if (lost.length > 0) throw new InstallHeld(`${listed(lost)} cannot be read`);

  const situation = await situationOf(order, last, otherProjects, options);
  const obstacle = obstacleTo(situation);
  if (obstacle !== undefined) throw inTheWay(obstacle);
  const versions = await versionsOf(situation, digests, options);
  const models = judgeModels(situation, versions);

  const yielded = new Set(models.yielded.map(modelIdOf));
  const ours = shippedModels(contents.models).filter(({ id }) => !yielded.has(id));
  const ourIds = new Set(ours.map(({ id }) => id));
  const paths = models.staying.filter((path) => !ourIds.has(modelIdOf(path)));
  const theirs = await convertStaying({ server, folder, paths, situation, versions, settings, signal: options.signal });
  const companions = judgeCompanions(
    situation,
    versions,
    models,
    theirs.flatMap(({ lookedFor }) => lookedFor),
  );
  const pack = await planPack(disk, { ...contents, models: [...ours, ...theirs] }, digests);

  const owned = [...models.owned, ...companions.owned].map(([path, { sha1, size }]) => ({ path, sha1, size }));
  const files = inPlace ? (last?.files ?? []) : owned;
  const newRecord = heldContent(
    installRecordBytes([...otherProjects, { packId: settings.packId, origin, files, ...sources }]),
  );
  const plan = [
    ...inTurns([...companions.changes, ...models.changes]),
    ...pack.changes,
    { path: ON_SERVER.record, before: record.version, after: newRecord },
  ].filter(changesAnything);

  const lists = fileListsOf(summarisePlan(plan));
  const kept = new Map([...models.kept, ...companions.kept]);
  const written = plan.flatMap((change) =>
    'to' in change || !change.after ? [] : { ...change.after, path: change.path },
  );
  const outcome = {
    ...lists,
    kept: [...kept.keys()],
    next: consoleCommands(lists, await isOnServer(disk, ON_SERVER.eliteMobs)),
    notes: [
      ...[...kept].map(([path, reason]) => `${path} is kept, since ${reason}.`),
      ...(await cautions(order, ourIds, theirs, record.isDamaged)),
      ...pack.notes,
    ],
    pack: pack.pack,
    sentBytes: written.reduce((sum, { size }) => sum + size, 0),
  };
  const after = new Map<string, FileVersion>(versions).set(pack.pack.path, { ...pack.pack, size: pack.pack.bytes });
  for (const version of written) after.set(version.path, version);
  return { plan, outcome, digests, versions: after };
}

async function situationOf(
  { server: { disk }, folder, contents, files, heldIds, inPlace }: InstallOrder,
  last: InstalledProject | undefined,
  otherProjects: InstalledProject[],
  { overwrite = false, signal }: InstallOptions,
): Promise<InstallSituation> {
  const [present, ignoresCase] = await Promise.all([
    listTree(disk, folder, signal),
    isOnServer(disk, 'SERVER.properties'),
  ]);
  const respell = ignoresCase ? respeller(present) : (path: string) => path;
  const placeOf = placeInModelsFolder(contents);
  return {
    wanted: new Map(inPlace ? [] : [...files].map(([path, file]) => [respell(inFolder(folder, path)), file])),
    heldIds,
    unreadable: new Set(
      contents.sources.unreadable.map((path) => folded(path === '.' ? folder : inFolder(folder, placeOf(path)))),
    ),
    present,
    own: new Map(inPlace ? [] : last?.files.map((file) => [file.path, file])),
    others: new Map(otherProjects.flatMap(({ packId, files }) => files.map(({ path }) => [path, packId] as const))),
    overwrite,
  };
}

async function versionsOf(
  situation: InstallSituation,
  digests: KnownDigests,
  { signal, onProgress }: InstallOptions,
): Promise<Map<string, OldContent>> {
  const paths = filesAtStake(situation);
  const versions = new Map<string, OldContent>();
  await forEachAtOnce(paths, FILES_AT_ONCE, async (path) => {
    signal?.throwIfAborted();
    versions.set(path, await digests.versionAt(path, situation.present.get(path)!));
    onProgress?.({ phase: 'reading', fraction: versions.size / paths.length });
  });
  return versions;
}

async function cautions(
  { server: { disk } }: InstallOrder,
  ourIds: Set<string>,
  theirs: PackedModel[],
  isRecordDamaged: boolean,
): Promise<string[]> {
  const imports = `${ON_SERVER.plugin}/imports`;
  const loose = (await readingFrom(imports, disk.list(imports))).map(({ name }) => inFolder(imports, name));
  const rivals = loose.filter((path) => isModelPath(path) && ourIds.has(modelIdOf(path)));
  const unloaded = theirs.filter(({ summary }) => !summary).map(({ file }) => file);
  const hasPlugin = await isOnServer(disk, ON_SERVER.plugin);
  return [
    isRecordDamaged &&
      `${ON_SERVER.record} was damaged, so what earlier installs put there is taken for the server’s own.`,
    !hasPlugin && 'FreeMinecraftModels had no folder on this server. Nothing shows until that plugin is installed.',
    rivals.length > 0 &&
      `Each reload imports ${listed(rivals)} again, which clashes with your model. Remove that from imports.`,
    unloaded.length > 0 &&
      `The pack lacks ${listed(unloaded)}, which cannot be read or which the server does not load.`,
  ].filter((note) => note !== false);
}
