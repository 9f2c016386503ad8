import type { Sources } from '../convert/sources';
import type { FoundFile } from '../files/host';
import type { Problem } from '../problems/problem';
import type { ServerVersions } from '../server-folder/reading';
import type { Settings } from '../settings/settings';
import type { MergedPack } from './merged-pack';
import type { PackedModel } from './packed-model';

/** All that a build is made from. */
export interface PackContents {
  /** The project folder's name. */
  name: string;
  profile?: string;
  settings: Settings;
  /** As found, if it was held against a server. */
  server?: ServerVersions;
  /** Every model that `include` takes, by file, broken ones included. */
  models: PackedModel[];
  /** The lowest first. */
  merged: MergedPack[];
  /** With baking: what the models folder holds beside the files that some model brings along. */
  looseCompanions: FoundFile[];
  /** A PNG. */
  icon: Uint8Array;
  sources: Sources;
  /** Everyone's, less the muted ones. */
  problems: Problem[];
  /** What `include` leaves out, with its problems. They are no part of a build, and a check still lists them. */
  excluded: {
    files: string[];
    /** Those of the files that were converted all the same. */
    models: PackedModel[];
    problems: Problem[];
  };
}

export const allProblems = ({ problems, excluded }: PackContents): Problem[] => [...problems, ...excluded.problems];
