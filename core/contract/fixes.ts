import type { FixRequest, FixSummary, ParticleKeyChange, UndoneFixes } from '../fix/summaries';
import type { Preview } from '../views/preview';

export interface FixPlan extends FixSummary {
  /** Only the latest plan can be previewed or applied. */
  id: number;
}

export interface FixApi {
  /** Changes nothing. Problems that have no fix are passed over. */
  planFixes(requests: FixRequest[]): Promise<FixPlan>;
  /** A model as it would be after the plan. `getPreview` gives it as it is. `bake` overrides the setting. */
  getFixPreview(planId: number, file: string, options?: { bake?: boolean }): Promise<Preview | undefined>;
  /** Gives what was done. A file that has changed since the plan is left alone, and is among `skipped`. */
  applyFixes(planId: number): Promise<FixSummary>;
  /** Writes it at once, as a run that `undoFixes` takes back. Rejects with the reason if it cannot. */
  changeParticleKey(change: ParticleKeyChange): Promise<void>;
  /** Takes back the last run that changed something, the command line's included. Nothing if there is none. */
  undoFixes(): Promise<UndoneFixes | undefined>;
  /** The files that `undoFixes` would put back. Empty if there is nothing to undo. */
  getUndoableFixes(): Promise<string[]>;
}
