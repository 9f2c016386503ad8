import type { PackageReport } from '../package/report';
import type { BuildReport } from '../project/report';
import type { Settings } from '../settings/settings';

export interface ExportApi {
  /** Queues a job for each project and profile. */
  startExport(request: ExportRequest): Promise<void>;
  startPackage(request: PackageRequest): Promise<void>;
  getPackageOutline(profile?: string): Promise<PackageOutline>;
  cancelExport(jobId: number): Promise<void>;
  /** Lets a job that is `asking` go ahead without the files that it would drop. */
  confirmExport(jobId: number): Promise<void>;
  getExports(): Promise<ExportState>;
  /** Exports now, and again after every change. Without a request, it stops. */
  exportOnChange(request: ExportRequest | undefined): Promise<void>;
}

export interface ExportEvents {
  exportsChanged(state: ExportState): void;
}

export interface ExportState {
  /** The folder that this project last went to, or the one that browser mode was started with. */
  out?: string;
  /** Where its packages go: a folder chosen for them, or else `out`. */
  packageFolder?: string;
  jobs: ExportJob[];
  onChange?: ExportRequest;
  /** The latest request, less the options that were for that export alone. */
  last?: ExportRequest;
}

export interface ExportRequest {
  /** Absolute. The workspace accepts only a folder that the user chose in a dialog or on the command line. */
  out: string;
  /** More projects to export beside the open one, chosen the same way. */
  otherProjects: string[];
  /** None means the plain settings. */
  profiles: string[];
  overrides: Partial<Pick<Settings, 'minecraft' | 'bake' | 'compact' | 'optimize'>>;
  unpacked: boolean;
}

export interface PackageRequest {
  /** The workspace accepts only `ExportState.packageFolder`. */
  folder: string;
  /** Of the zip. */
  name: string;
  profile?: string;
  /** The path of one of the outline's `earlier`, to compare with. */
  since?: string;
}

export const PACKAGE_SETTINGS = ['include', 'extras', 'version', 'packId'] as const;

/** What a package would hold. */
export interface PackageOutline {
  /** Their ids. */
  models: string[];
  modelsInProject: number;
  extras: { path: string; isMissing: boolean }[];
  version: string;
  /** The project folder's name, unless it `hasPackId`. */
  packId: string;
  hasPackId: boolean;
  setByProfile: (typeof PACKAGE_SETTINGS)[number][];
  /** The latest first. */
  earlier: EarlierZip[];
}

/** One in the folder of packages, or one that the user chose in a dialog. */
export interface EarlierZip {
  path: string;
  name: string;
  /** When it was written, in milliseconds. */
  time: number;
  isInFolder: boolean;
}

export interface ExportJob {
  id: number;
  /** The project folder's name. */
  project: string;
  profile?: string;
  /** Where this job writes: a folder, or a package's zip. */
  out: string;
  /** Only for a package. */
  packageRequest?: PackageRequest;
  status: 'queued' | 'running' | 'asking' | 'done' | 'failed' | 'cancelled';
  /** From 0 to 1. */
  progress: number;
  /** While `asking`: the unreadable models, companions and merged packs that the pack would lack. */
  wouldDrop?: string[];
  /** With it: why each of those packs cannot be merged. */
  causes?: string[];
  /** When `done`. */
  report?: BuildReport;
  /** In its place, for a package. */
  packaged?: PackageReport;
  /** When `failed`: one line that says why. */
  error?: string;
}
