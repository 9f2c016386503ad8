import type { FileReferences, RenameSummary } from '../references/summaries';

export interface ReferenceApi {
  getReferences(file: string): Promise<FileReferences>;
  /** Changes nothing. Rejects, with the reason, a rename that cannot be done. */
  planRename(from: string, to: string): Promise<RenameSummary>;
  /** Does all of it or none. Rejects if the project has changed so that this is no longer the plan. */
  applyRename(shown: RenameSummary): Promise<void>;
}

export interface ReferenceEvents {
  /** What `getReferences` last gave may be out of date. */
  referencesChanged(): void;
}
