import type { Edition } from '../problems/entry';

/** A file of the pack that a client refuses, or never gets. This is the shape that `--json` prints. */
export interface Refusal {
  edition: Edition;
  /** From the root of that edition's pack. */
  path: string;
  /** A clause, such as `an animation has an empty "bones"`. */
  reason: string;
}

export const describeRefusal = ({ edition, path, reason }: Refusal): string =>
  `${edition === 'java' ? 'Java' : 'Bedrock'} does not load ${path}, because ${reason}.`;
