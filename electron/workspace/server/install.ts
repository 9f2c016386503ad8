import type { InstallOutcome, InstallProgress } from '#core/install/outcome';
import { INSTALLS_KEPT } from '#core/install/places';
import { outOfDate, whatAnInstallWouldDo } from '#core/install/summary';
import type { Problem } from '#core/problems/problem';
import { listed, quote } from '#core/problems/wording';
import { unmatchedEntries } from '#core/project/included';
import { unmuted } from '#core/settings/mute';
import { CannotRun } from '../failure';
import type { PlanProgress } from '../plans/apply';
import { succeeds } from '../plans/folders';
import { withJournal } from '../plans/journal';
import { LiveProject, type ProjectOptions } from '../project/live-project';
import { readServer } from '../server-files/read';
import { journalOn } from './journal-place';
import { FILES_AT_ONCE, listTree, readingFrom } from './listing';
import type { OpenServer } from './open';
import { InstallHeld, type InstallOptions, type InstallOrder, type PlannedInstall, planInstall } from './plan';
import { isInPlace, reasonToRefuse, shipmentOf } from './shipment';
import { isOnServer, modelsFolderOn, packPathOn } from './survey';

export { InstallHeld, type InstallOptions };

/** Opens a project as this server would load it. The caller closes it. Throws `CannotRun`. */
export async function openForServer(server: OpenServer, folder: string, options: ProjectOptions): Promise<LiveProject> {
  const reading = await readingFrom('the plugins', readServer(server));
  return new LiveProject(folder, { ...options, server: reading, followsCompanions: true, includedOnly: true });
}

/** Writes nothing, and takes no lock. It waits for the project to settle. Throws `CannotRun`. */
export async function previewInstall(
  server: OpenServer,
  project: LiveProject,
  options: InstallOptions = {},
): Promise<InstallOutcome> {
  return (await planInstall(await orderFor(server, project, options), options)).outcome;
}

/** It waits for the project to settle. Throws `CannotRun`, or the signal's reason. */
export async function installProject(
  server: OpenServer,
  project: LiveProject,
  options: InstallOptions = {},
): Promise<InstallOutcome> {
  const { disk } = server;
  const order = await orderFor(server, project, options);
  return withJournal(disk, journalOn(disk), async (journal) => {
    const planned = await planInstall(order, options);
    await journal.apply(planned.plan, {
      keep: INSTALLS_KEPT,
      note: { packId: order.contents.settings.packId },
      atOnce: FILES_AT_ONCE,
      prunes: true,
      signal: options.signal,
      onProgress: (progress) => options.onProgress?.(shown(progress)),
    });
    if (server.localRoot === undefined) await succeeds(noteDigests(order, planned));

    const { outcome } = planned;
    if (!journal.recovered) return outcome;
    const { kept } = journal.recovered;
    const except = kept.length > 0 ? `, but for ${listed(kept)}, edited since` : '';
    return {
      ...outcome,
      notes: [`An earlier run was cut short, and was taken back first${except}.`, ...outcome.notes],
    };
  });
}

/** `server-out-of-date`, if an install would change anything. The project must be settled. Throws `CannotRun`. */
export async function outOfDateOn(server: OpenServer, project: LiveProject): Promise<Problem[]> {
  const contents = project.contents();
  // That has a problem of its own.
  if (reasonToRefuse(project, contents)) return [];
  const difference = await differenceFrom(server, project).catch((error: unknown) => {
    if (!(error instanceof CannotRun) || error.cause) throw error;
    return `Nor can it be installed. ${error.message}`;
  });
  return difference ? unmuted([outOfDate(difference)], contents.settings.mute) : [];
}

async function differenceFrom(server: OpenServer, project: LiveProject): Promise<string | undefined> {
  const pack = await packPathOn(server.disk);
  // So a server that was never installed on costs no fetching and no converting.
  if (!(await isOnServer(server.disk, pack))) return `It has no ${pack}.`;
  return whatAnInstallWouldDo(await previewInstall(server, project));
}

async function orderFor(server: OpenServer, project: LiveProject, options: InstallOptions): Promise<InstallOrder> {
  const shipment = await shipmentOf(project, options.signal);
  const { contents } = shipment;
  const reason = reasonToRefuse(project, contents);
  if (reason) throw options.unattended ? new InstallHeld(reason) : new CannotRun(`Cannot install, since ${reason}.`);
  // An entry that is half typed would take its models off the server.
  const idle = options.unattended
    ? unmatchedEntries(
        contents.models.map(({ file }) => file),
        contents.settings,
      )
    : [];
  if (idle.length > 0) throw new InstallHeld(`include lists ${listed(idle.map(quote))}, where there is no model`);
  const folder = await modelsFolderOn(server.disk, contents.settings);
  return { ...shipment, server, folder, inPlace: isInPlace(server, folder, project.root, contents) };
}

function shown({ phase, done, total, bytes, totalBytes }: PlanProgress): InstallProgress {
  if (phase === 'drafting') return { phase: 'sending', fraction: bytes / Math.max(1, totalBytes) };
  return { phase: phase === 'changing' ? 'placing' : phase, fraction: done / total };
}

async function noteDigests(
  { server: { disk }, folder }: InstallOrder,
  { digests, versions, outcome }: PlannedInstall,
): Promise<void> {
  const [entries, pack] = await Promise.all([listTree(disk, folder), disk.stat(outcome.pack.path)]);
  await digests.save(versions, pack ? entries.set(outcome.pack.path, pack) : entries);
}
