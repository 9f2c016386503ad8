import type { ModelSummary } from '../convert/conversion';
import type { EffectPreview } from '../convert/lone-effect';
import type { Problem } from '../problems/problem';
import type { UpgradeOutlook } from '../project/upgrade';
import type { ServerVersions } from '../server-folder/reading';
import type { Settings } from '../settings/settings';
import type { Preview } from '../views/preview';

export interface ProjectApi {
  /** The whole state now, or nothing while no project is open. Events carry it on from there. */
  getProject(): Promise<ProjectState | undefined>;
  /**
   * Converts this model before any other. While its file is broken, gives its last good preview, or nothing.
   * `bake` overrides the setting, to show before and after.
   */
  getPreview(file: string, options?: { bake?: boolean }): Promise<Preview | undefined>;
  /** For a small picture. It is not kept, so it pushes out no last good preview. Nothing while the file is broken. */
  getThumbnailPreview(file: string): Promise<Preview | undefined>;
  /** A model's share of the pack as it would be without baking. Nothing while its file is broken. */
  getUnbakedPackBytes(file: string): Promise<number | undefined>;
  /** An effect file on its own, with its unsaved edits. */
  getEffectPreview(file: string): Promise<EffectPreview>;
  /** What would start and stop going wrong on that version of FreeMinecraftModels. It converts every model again. */
  getUpgradeOutlook(version: string): Promise<UpgradeOutlook>;
  /** The bytes of one of the project's PNG files. Nothing for any other file. */
  getPicture(file: string): Promise<Uint8Array | undefined>;
}

export interface ProjectEvents {
  projectOpened(project: ProjectState | undefined): void;
  projectChanged(change: ProjectChange): void;
  /** Any files that were added, changed or removed, on disk or by an unsaved edit. */
  filesChanged(paths: readonly string[]): void;
}

export interface ProjectState extends ProjectFacts {
  models: ModelEntry[];
}

/** All but the models, which change one at a time. */
export interface ProjectFacts {
  /** The folder's absolute path. */
  root: string;
  name: string;
  /** True while the folder is gone. */
  missing: boolean;
  /** How many models are waiting to be converted, for the first time or after a change. */
  converting: number;
  settings: Settings;
  /** As found on the server that it is held against: the chosen one, or its own. */
  server: ServerVersions | null;
  profiles: ProfileSummary[];
  /** The model files that the server would not load, for their names. */
  leftOut: string[];
  /** Every file that is not a model, by project path. */
  otherFiles: string[];
  /** Those of them that are type files, or hold a value of a type. */
  dataFiles: string[];
  /** Those of them that are particle effects. */
  effectFiles: string[];
  /** Real paths outside the project that its links or merged packs lead to, and that the user has not allowed. */
  outsidePaths: string[];
  /** The problems that no single model's conversion found: clashes, settings, data files. Muted ones are left out. */
  problems: Problem[];
}

export interface ProfileSummary extends Pick<Settings, 'minecraft' | 'bake' | 'compact' | 'optimize' | 'include'> {
  name: string;
}

export interface ModelEntry {
  file: string;
  id: string;
  /** `pending` until it is first converted. A reload does not go back to `pending`, so nothing flickers. */
  status: 'pending' | 'ready' | 'broken';
  /** Changes whenever its preview does. */
  revision: string;
  /** Muted ones are left out. */
  problems: Problem[];
  summary?: ModelSummary;
  /** Its compressed share of the pack. */
  packBytes?: number;
}

export interface ProjectChange {
  facts?: Partial<ProjectFacts>;
  /** Added or changed. */
  models?: ModelEntry[];
  removedModels?: string[];
  /** Models that moved, so that the selection can follow. */
  renamedModels?: { from: string; to: string }[];
}
