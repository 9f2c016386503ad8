import type { PresetName } from './presets';

export type NewFileRequest = {
  /** With or without its extension. If left out, a free one is picked. */
  name?: string;
} & (
  | { kind: 'effect'; folder: string; preset: PresetName }
  | { kind: 'data'; folder: string; extension: string }
  /** A duplicate lies beside its original, where it finds the same textures. */
  | { kind: 'duplicate'; original: string }
);

export interface NewFileSummary {
  /** Without its extension. */
  name: string;
  /** The file that was asked for, then those that come with it. */
  files: string[];
}

export interface NewFilePlan {
  name: string;
  files: { path: string; bytes: Uint8Array }[];
}

/** Its message says why, and is fit to show. */
export class NewFileRefused extends Error {}
