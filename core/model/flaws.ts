import type { Place } from '../problems/problem';

export type FlawKind =
  | 'compressed'
  | 'loose-json'
  | 'no-textures'
  | 'no-outliner'
  | 'coordinate-gap'
  | 'face-texture'
  | 'no-faces'
  | 'no-loop'
  | 'unknown-loop'
  | 'no-length'
  | 'unknown-channel'
  | 'incomplete-key';

/** Something amiss in a file that Blockbench and Diptych read past. What it costs is for a release to say. */
export interface Flaw {
  kind: FlawKind;
  /** A clause, such as `it is a compressed backup`. */
  reason: string;
  place?: Place;
  /** The index of the animation that it is in. */
  animation?: number;
  /** The uuid of the track that it is in. */
  track?: string;
}
