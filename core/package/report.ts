import type { BuildReport } from '../project/report';

/**
 * What came of a package. Fields may be added, never changed or removed.
 * `files` holds the zip alone, and a model's `bytes` and `sha1` are those of its file as the zip stores it.
 */
export interface PackageReport extends Omit<BuildReport, 'serverProperties' | 'changes'> {
  packId: string;
  version: string;
  /** Every path in the zip. */
  entries: string[];
  /** Since the earlier package: what a buyer must delete before the import, by path from the plugin's folder. */
  toDelete: string[];
}
