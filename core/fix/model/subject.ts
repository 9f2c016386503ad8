import type { Host } from '../../files/host';
import type { JsonObject } from '../../files/json';
import type { Flaw } from '../../model/flaws';
import type { Model } from '../../model/model';
import type { Problem } from '../../problems/problem';
import type { Release } from '../../server/release';
import type { Remedy } from '../remedy';

/** What reading a model has already worked out. */
export interface FixSubject {
  /** As the server holds it. */
  model: Model;
  flaws: readonly Flaw[];
  release: Release;
  host: Host;
  /** Parses the file again, so it is only for rare problems. */
  json(): JsonObject;
}

export type ModelFixer = (found: Problem, subject: FixSubject) => Remedy[];
