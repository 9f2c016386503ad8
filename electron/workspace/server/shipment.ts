// What a project would send to a server, at one moment.
import { join } from 'node:path';
import { isWhole } from '#core/convert/sources';
import type { WantedFile } from '#core/install/situation';
import type { PackContents } from '#core/project/contents';
import { includedAmong } from '#core/project/included';
import { shippedModels } from '#core/project/packed-model';
import { serverModelFiles } from '#core/project/server-models';
import { SETTINGS_FILE } from '#core/settings/settings';
import { nodeCodecs } from '../codecs';
import { quickCompression } from '../compression';
import { digest } from '../digest';
import { isInside, realPathOf } from '../disk/bounds';
import { CannotRun } from '../failure';
import type { LiveProject } from '../project/live-project';
import type { OpenServer } from './open';

export interface Shipment {
  /** With the `packId` filled in. */
  contents: PackContents;
  /** Tells it from a project in another folder of the same name. Absent if it has a `packId` of its own. */
  origin?: string;
  /** By path from the models folder. */
  files: Map<string, WantedFile>;
  /** The ids of the models that `include` takes, and that are not in the build. */
  heldIds: Set<string>;
}

/** Reads until the files and the pack are of one moment, so that no save comes between the two. */
export async function shipmentOf(project: LiveProject, signal?: AbortSignal): Promise<Shipment> {
  for (let tries = 1; ; tries++) {
    await settledUnless(project, signal);
    const shipment = readShipment(project);
    let isOutdated = false;
    const stop = project.onBuildOutdated(() => (isOutdated = true));
    project.refresh();
    stop();
    if (!isOutdated) return shipment;
    if (tries === 5) throw new CannotRun('The project keeps changing. Try again when it is at rest.');
  }
}

async function settledUnless(project: LiveProject, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  let cancel = (): void => undefined;
  const cancelled = new Promise<void>((resolve) => signal?.addEventListener('abort', (cancel = () => resolve())));
  await Promise.race([project.settled(), cancelled]);
  signal?.removeEventListener('abort', cancel);
  signal?.throwIfAborted();
  if (!project.isSettled) throw new CannotRun('The project was closed.');
}

function readShipment(project: LiveProject): Shipment {
  const built = project.contents(true);
  const contents = { ...built, settings: { ...built.settings, packId: built.settings.packId || built.name } };
  const files = new Map<string, WantedFile>();
  // Each is read again if it has to be sent, so that a large project is never held whole.
  for (const { path, read } of serverModelFiles(contents, quickCompression, project.files)) {
    const bytes = read();
    if (!bytes) continue;
    const sha1 = digest(bytes);
    const again = (): Uint8Array => {
      const now = read();
      if (!now || digest(now) !== sha1) throw new Error('its source has just changed');
      return now;
    };
    files.set(path, {
      sha1,
      size: bytes.length,
      read: () => [again()],
      isWhole: () => isWhole({ path, bytes: again() }, nodeCodecs),
    });
  }
  const shipped = new Set(shippedModels(contents.models).map(({ id }) => id));
  const included = includedAmong(project.state().models, contents.settings);
  const heldIds = new Set(included.flatMap(({ id }) => (shipped.has(id) ? [] : id)));
  return { contents, origin: built.settings.packId ? undefined : digest(project.root), files, heldIds };
}

/** Why nothing can be installed from it, as a phrase. */
export function reasonToRefuse(project: LiveProject, { models, excluded }: PackContents): string | undefined {
  if (project.refusal) return project.refusal.replace(/\.$/, '');
  // Its `packId` would be a guess.
  if (!project.hasSoundSettings) return `${SETTINGS_FILE} cannot be read`;
  if (models.length > 0) return undefined;
  return excluded.files.length > 0 ? 'include takes none of the project’s models' : 'the project holds no models';
}

/**
 * Whether the project's models are the server's own files, so that only the pack is to be installed.
 * Throws `CannotRun` if an install would write over the project's sources, or beside them.
 */
export function isInPlace({ localRoot }: OpenServer, folder: string, root: string, contents: PackContents): boolean {
  if (localRoot === undefined) return false;
  const modelsFolder = realPathOf(join(localRoot, folder));
  const placed = contents.models.map(({ file }) => isInside(modelsFolder, realPathOf(join(root, file))));
  if (!isInside(root, modelsFolder) && !isInside(modelsFolder, root) && !placed.includes(true)) return false;
  if (!contents.settings.bake && !placed.includes(false)) return true;
  const harm = contents.settings.bake
    ? 'baked models would replace its sources'
    : 'it would get a second copy of its models';
  throw new CannotRun(
    `The project and the server’s models folder overlap, so ${harm}. Copy the models to a folder of their own with diptych pull, and install from there.`,
  );
}
