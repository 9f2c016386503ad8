// What a worker can be asked to do. Everything here crosses threads.
import type { ComparedModel } from '#core/compare/totals';
import type { FileVersion } from '#core/files/plan';
import type { FixJob, FixedFile, PlannedFixes } from '#core/fix/plan';
import type { ParticleKeyChange } from '#core/fix/summaries';
import type { MergedPack } from '#core/project/merged-pack';
import type { PackedModel } from '#core/project/packed-model';
import type { ModelSettings } from '#core/settings/settings';
import type { Preview } from '#core/views/preview';
import type { AllowedFolders } from '../disk/bounds';
import type { Overlay } from '../disk/files';

/** A project at one moment. */
export interface Source {
  bounds: AllowedFolders;
  overlay: Overlay;
  /** Differs between any two moments, and any two projects. */
  moment: number;
}

export interface ModelTask {
  source: Source;
  file: string;
  settings: ModelSettings;
}

export interface MergeTask {
  /** As the settings name it. */
  name: string;
  /** The real path of a folder or a zip. */
  path: string;
  /** For a folder: its files. */
  files?: string[];
  optimize: boolean;
}

export interface ConvertedModel extends PackedModel {
  /** A digest of all that the result depends on. */
  revision: string;
  indexEntry?: IndexEntry;
}

/** Leads to a model's entry in the cache, without reading the files that it looked for. */
export interface IndexEntry {
  key: string;
  /** A digest of their stamps, the settings, the program and the entry's revision, which another run may replace. */
  condition: string;
}

/** As it is cached and crosses threads. Its many small problems travel several times faster as JSON than as objects. */
export interface StoredModel extends Omit<ConvertedModel, 'problems'> {
  problems: string;
}

/** Of a file as it was, only its digest is kept. */
export interface HeldFixes extends Omit<PlannedFixes, 'files'> {
  files: (Omit<FixedFile, 'before'> & { before?: FileVersion })[];
}

export interface Tasks {
  convert(task: ModelTask & { cacheFolder?: string }): StoredModel;
  /** Gives nothing for a broken file. */
  preview(task: ModelTask): Preview | undefined;
  /** Gives nothing for a broken file. */
  drift(task: ModelTask & { sketch?: boolean; base?: string }): Omit<ComparedModel, 'id' | 'file'> | undefined;
  fix(task: FixJob & { source: Source }): HeldFixes;
  changeKey(task: { source: Source; change: ParticleKeyChange }): HeldFixes;
  trimCache(folder: string): void;
  readPack(task: MergeTask): MergedPack;
}
