import type { ExportJob } from '#core/contract/exports';
import { SETTINGS_FILE } from '#core/settings/settings';
import { CannotRun } from '../failure';

/** What the queue hands to a job of either kind. */
export interface JobWork {
  /** The files that the user agreed to go without. */
  mayDrop: string[];
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (progress: number) => void;
}

export type JobResult = Pick<ExportJob, 'status' | 'wouldDrop' | 'causes' | 'report' | 'packaged' | 'error'>;

export const unreadableSettings = (): CannotRun =>
  new CannotRun(`${SETTINGS_FILE} cannot be read. Repair it, then export.`);
